/**
 * Sets up the process's own log, as text or as JSON. Secrets are taken out of every line.
 */
package org.warcline.platform.logging;

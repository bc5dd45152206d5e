/**
 * Runs work that outlasts a request, and lets any replica be asked about it. It also logs the failures of scheduled
 * tasks.
 */
package org.warcline.platform.jobs;

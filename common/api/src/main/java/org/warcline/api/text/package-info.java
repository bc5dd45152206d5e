/**
 * Writes counts, sizes and lengths of time for people to read. The command and the console share it.
 */
package org.warcline.api.text;

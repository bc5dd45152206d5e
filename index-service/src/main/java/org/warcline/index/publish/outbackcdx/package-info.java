/**
 * Keeps an external OutbackCDX server up to date. It posts the lines of new files, and deletes those of blocked or
 * erased captures.
 */
package org.warcline.index.publish.outbackcdx;

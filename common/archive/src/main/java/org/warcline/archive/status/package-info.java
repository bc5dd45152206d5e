/**
 * Sums up what a collection holds, and lists what needs a person. All of it comes from the stored files, so it needs no
 * running pipeline.
 */
package org.warcline.archive.status;

/**
 * Stores and reads the archive copy of a submission, which is its file in warcs/. It also finds the original that a
 * revisit refers to.
 */
package org.warcline.archive.copy;

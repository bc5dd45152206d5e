/**
 * Writes the archive copy of each submission, with revisits in place of its duplicates. The copy is then read back,
 * and the submission leaves incoming/ only if it can be restored from that copy.
 */
package org.warcline.dedupe.writer;

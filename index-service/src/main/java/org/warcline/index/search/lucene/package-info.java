/**
 * The text index of a single replica, in a local Lucene folder. A damaged index is discarded and made again from the
 * archive.
 */
package org.warcline.index.search.lucene;

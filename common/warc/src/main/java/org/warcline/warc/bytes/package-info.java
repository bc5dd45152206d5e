/**
 * Gives parsers one view of bytes, whether they are in memory, in a file or in an object store. It also has the scratch
 * files that take what is too large for memory.
 */
package org.warcline.warc.bytes;

/**
 * Reads and writes gzip members and zstd frames one at a time. A WARC file has one for each record, so their boundaries
 * matter.
 */
package org.warcline.warc.compression;

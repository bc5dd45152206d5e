/**
 * Reads and writes the JSON of stored files, events and replies. A stored document has a format version and a checksum.
 */
package org.warcline.archive.json;

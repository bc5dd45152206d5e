/**
 * Represents a WARC record as it was written, with its header, its dates and its digests. It also builds the records
 * that Warcline writes itself.
 */
package org.warcline.warc.record;

/**
 * Records what was done to each submission as PREMIS events. They are stored as WARC metadata records in provenance/.
 */
package org.warcline.archive.provenance;

/**
 * Turns a duplicate into a revisit record, and a revisit back into the full record. What is needed for the way back is
 * kept exactly.
 */
package org.warcline.warc.revisit;

/**
 * Writes a selection of captures as a WARC or WACZ file that stands alone. A revisit whose original is not selected
 * becomes a full record.
 */
package org.warcline.index.publish.export;

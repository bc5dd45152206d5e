/**
 * Finds where each record of a WARC, ARC or WACZ file begins and ends, also when the file is damaged. {@link
 * org.warcline.warc.framing.Framer} is the place to start.
 */
package org.warcline.warc.framing;

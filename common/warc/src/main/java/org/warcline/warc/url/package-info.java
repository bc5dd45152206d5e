/**
 * Computes the URL keys that the index sorts by, as pywb computes them. It also reads the URLs and URL patterns that
 * people type.
 */
package org.warcline.warc.url;

/**
 * The CDX API, in the dialects of OutbackCDX and OpenWayback. A new parameter goes into {@code CdxParameters} and is
 * applied in {@code CdxQuery}.
 */
package org.warcline.index.cdx.query;

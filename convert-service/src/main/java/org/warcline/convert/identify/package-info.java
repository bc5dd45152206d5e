/**
 * Finds a payload's format from its bytes. Tika gives the media type, and DROID's signatures give the PRONOM ID.
 */
package org.warcline.convert.identify;

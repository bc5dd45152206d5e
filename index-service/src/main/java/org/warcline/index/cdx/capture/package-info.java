/**
 * Chooses one capture of a URL and reads it from the archive. It puts revisits and segments together again, without
 * revealing a blocked original.
 */
package org.warcline.index.cdx.capture;

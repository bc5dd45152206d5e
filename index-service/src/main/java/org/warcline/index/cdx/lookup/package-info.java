/**
 * Finds captures by URL, time or digest, and leaves out the hidden ones. It also finds the originals of revisits, the
 * segments of a record, and derived records. Start at {@code CdxIndex}.
 */
package org.warcline.index.cdx.lookup;

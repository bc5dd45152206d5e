/**
 * Writes archived records to the index store, and defines the store's keys and values. A rebuild replaces a
 * collection's entries while the old ones are still served.
 */
package org.warcline.index.cdx.store;

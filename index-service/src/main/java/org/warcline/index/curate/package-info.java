/**
 * The routes that change a collection without adding files: its settings and its blocks. Each change becomes an entry
 * of the collection's log.
 */
package org.warcline.index.curate;

/**
 * Full-text search. {@code TextIndexer} fills the text index from each collection's log, and {@code SearchService}
 * finds texts and then the captures that have them.
 */
package org.warcline.index.search;

/**
 * The interface of a text index, the syntax of search terms, and the reading of extracted texts. Lucene and Solr both
 * build on it.
 */
package org.warcline.index.search.text;

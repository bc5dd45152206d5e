/**
 * The text index in an external Solr collection. Several replicas need it, because they must share one index.
 */
package org.warcline.index.search.solr;

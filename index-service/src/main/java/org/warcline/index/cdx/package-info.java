/**
 * The CDX index, from its storage in Kafka Streams to the queries of replay tools. Its layers are, from the bottom:
 * store, shard, lookup, capture and query.
 */
package org.warcline.index.cdx;

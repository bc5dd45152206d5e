/**
 * Gives access to the shards of the index, one for each Kafka partition. A shard is read in this process, or by HTTP
 * from the replica that has it open.
 */
package org.warcline.index.cdx.shard;

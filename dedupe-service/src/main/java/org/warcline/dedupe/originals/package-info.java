/**
 * Chooses the original of each payload, to which later duplicates refer. OriginalSelector makes the decision, and
 * OriginalsTopology runs it in Kafka Streams.
 */
package org.warcline.dedupe.originals;

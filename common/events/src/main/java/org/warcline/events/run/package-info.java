/**
 * Runs consumers, Kafka Streams topologies and background jobs. It retries work that fails, shares threads fairly
 * among collections, and reports what keeps failing.
 */
package org.warcline.events.run;

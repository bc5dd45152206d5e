/**
 * Makes the state of all services again by announcing what the archive has stored. This happens by itself for a new
 * Kafka cluster, and for one collection on the rebuild command.
 */
package org.warcline.dedupe.rebuild;

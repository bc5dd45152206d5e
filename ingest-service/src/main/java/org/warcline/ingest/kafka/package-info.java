/**
 * Ingests what other programs publish on Kafka. Each of the two topics has a package below this one, and both send
 * what they cannot use to the dead-letter topic.
 */
package org.warcline.ingest.kafka;

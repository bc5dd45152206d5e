/**
 * What the writer and the erasures tell the other services. They use the interface CopyAnnouncer, so their work on the
 * archive does not depend on Kafka.
 */
package org.warcline.dedupe.announce;

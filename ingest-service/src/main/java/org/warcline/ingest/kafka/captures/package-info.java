/**
 * Collects the WARC records that crawlers publish on warcline.captures into files, and submits those. An offset is
 * committed only after its record has been accepted.
 */
package org.warcline.ingest.kafka.captures;

/**
 * Ingests the files that messages on warcline.submissions name by path or URL, including the notifications of S3
 * buckets. Each outcome is sent to warcline.receipts.
 */
package org.warcline.ingest.kafka.submissions;

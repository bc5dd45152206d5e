/**
 * Finds and opens the files that are to be submitted. It tells web archives from the other files in a folder or a
 * bucket, and keeps messages on Kafka within the allowed locations.
 */
package org.warcline.ingest.input;

/**
 * Watches the folders that crawlers write to. A file is submitted once it has stopped changing, and if it grows later,
 * only the new part is submitted.
 */
package org.warcline.ingest.watch;

/**
 * Accepts a file, however it has arrived: checks it, stores it in incoming/ and writes its receipt. It also limits the
 * backlog, and clears away what interrupted uploads have left.
 */
package org.warcline.ingest.submission;

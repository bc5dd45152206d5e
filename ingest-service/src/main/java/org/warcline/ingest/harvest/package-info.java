/**
 * Harvests ResourceSync and WASAPI sources. Each new version of a resource becomes an ordinary submission, and a
 * history in the archive keeps it from being imported twice.
 */
package org.warcline.ingest.harvest;

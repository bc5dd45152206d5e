/**
 * Reads remote sources, for both harvesting and mirroring. It discovers a source's lists, reads them and their
 * Signposting links, and counts what a sync has done.
 */
package org.warcline.ingest.remote;

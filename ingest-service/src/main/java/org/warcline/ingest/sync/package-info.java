/**
 * Decides when a collection is synced with a remote source, and whether by harvesting or mirroring. A sync starts on
 * request, after an interval, or on a WebSub notification.
 */
package org.warcline.ingest.sync;

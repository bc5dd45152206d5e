/**
 * Keeps a byte-identical copy of a collection of another Warcline. Unlike a harvest, it submits nothing: it copies the
 * source's files and log entries, and tells the index of them.
 */
package org.warcline.ingest.mirror;

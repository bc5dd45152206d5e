/**
 * Gives new entries of each collection's log to the listeners that depend on them: the text index and the OutbackCDX
 * feed. Each listener keeps its own position in the log.
 */
package org.warcline.index.catalog.log;

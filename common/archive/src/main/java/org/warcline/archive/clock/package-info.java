/**
 * Compares the machine's clock with the dates in the archive when a process starts. A date that is far ahead would
 * otherwise stay in the log.
 */
package org.warcline.archive.clock;

/**
 * Brings the catalogue up to date from the archive. The log says which files and annotations there are and which
 * receipts have changed, and those receipts are then read again. Each step can be cut off and taken up again.
 */
package org.warcline.index.catalog.update;

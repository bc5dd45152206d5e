/**
 * Opens an archive and its collections. {@link org.warcline.archive.Holdings} is one collection, and leads to its log,
 * its receipts and its files.
 */
package org.warcline.archive;

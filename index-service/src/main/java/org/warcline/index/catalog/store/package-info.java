/**
 * The catalogue as it is stored and read: a RocksDB database in each replica's work folder, with the submissions,
 * totals, files and annotations of every collection. All of it can be made again from the archive.
 */
package org.warcline.index.catalog.store;

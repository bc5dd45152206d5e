/**
 * What a service needs to keep state of its own that it makes from the archive: a RocksDB database with text keys. Such
 * state can be deleted at any time.
 */
package org.warcline.platform.state;

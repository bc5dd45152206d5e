package org.warcline.index.catalog.store;

import org.warcline.archive.store.StoredFile;

/**
 * A file in warcs/.
 *
 * @param entry the log entry that added it
 * @param at the time of that entry
 */
public record WarcFileEntry(long entry, String at, StoredFile file) {}

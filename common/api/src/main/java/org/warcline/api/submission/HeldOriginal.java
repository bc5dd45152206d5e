package org.warcline.api.submission;

import org.warcline.archive.table.Original;

/** A stored record that a duplicate with this key would become a revisit of. */
public record HeldOriginal(String dedupeKey, Original original) {}

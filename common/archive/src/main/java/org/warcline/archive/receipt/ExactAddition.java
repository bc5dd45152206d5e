package org.warcline.archive.receipt;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;

/**
 * The part of a receipt that makes a released file exact, once it has been submitted again. It has one of the two
 * files, and takes the place of any that the receipt had for the same generation.
 */
public record ExactAddition(
        String at, @Nullable StoredFile recipes, @Nullable StoredFile original) implements Versioned {}

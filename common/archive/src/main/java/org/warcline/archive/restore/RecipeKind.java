package org.warcline.archive.restore;

import org.warcline.warc.recipe.MemberRecipe;

/** What an entry in a file of recipes says. A record without an entry was submitted as the very member that is stored. */
public enum RecipeKind {
    /** The last entry, which shows that the file is whole. */
    END(0),
    /** Bytes that came before the record and belong to none, such as an empty member or the shell of a package. */
    BEFORE(1),
    /** The record's bytes as they were submitted. */
    VERBATIM(2),
    /** A {@link MemberRecipe}. */
    ENCODED(3),
    /** The record was submitted without compression. */
    PLAIN(4);

    final int code;

    RecipeKind(int code) {
        this.code = code;
    }
}

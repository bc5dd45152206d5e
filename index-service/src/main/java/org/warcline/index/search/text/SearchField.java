package org.warcline.index.search.text;

import com.google.common.base.Ascii;

/** What a document of the text index can be found by, besides its words and its time. No value holds a blank. */
public enum SearchField {
    ID,
    /** Either {@code payload} or {@code capture}. */
    KIND,
    COLLECTION,
    /** The pass through the collection's log that added it. */
    RUN,
    /** Of a capture: its own. Of a payload: that which it was derived from. */
    SUBMISSION,
    /** Of a revisit that lacks its original: the URL key and the digest that the original would have. */
    AWAITED,
    /** The format and its family, such as {@code text/*}; or {@code annotation}. */
    TYPE,
    FORMAT,
    LANGUAGE,
    HOST,
    /** The host and each domain above it, with and without any port. */
    DOMAIN,
    YEAR;

    public String fieldName() {
        return Ascii.toLowerCase(name());
    }

    /** Whether documents are counted by it. */
    public boolean isCounted() {
        return compareTo(FORMAT) >= 0;
    }
}

package org.warcline.api.http;

import org.warcline.warc.http.Response;

/** The header of a reply that holds only a part of a file. Its value is {@code truncated} or {@code range}. */
public final class FragmentHeader {
    public static final String NAME = "warcline-fragment";

    private FragmentHeader() {}

    /** For a person. */
    public static String explain(String value) {
        return value.equals(Response.RANGE)
                ? "This is only a part of the file: the server sent a range of it (206)."
                : "This is only the start of the file: the crawler cut it short.";
    }
}

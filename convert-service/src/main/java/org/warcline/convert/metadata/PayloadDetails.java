package org.warcline.convert.metadata;

import com.google.common.base.Ascii;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a parser can tell of a payload.
 *
 * @param language a BCP 47 tag
 * @param width in pixels, of the first page
 */
public record PayloadDetails(
        @Nullable String title,
        @Nullable String language,
        @Nullable String charset,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable List<String> outlinks) {
    public static final PayloadDetails NONE = new PayloadDetails(null, null, null, null, null, null);

    private static final int LONGEST_TITLE = 2000;

    public PayloadDetails {
        title = title == null || title.isBlank() ? null : Ascii.truncate(title.strip(), LONGEST_TITLE, "...");
    }

    public PayloadDetails withoutLinks() {
        return new PayloadDetails(title, language, charset, width, height, null);
    }
}

package org.warcline.index.replay.memento;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.Octets;

/** Turns an archived HTTP head into one that can be sent. What would act on a browser, such as a cookie, is renamed. */
public final class ArchivedHeaders {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_.-]{0,99}");

    private static final Set<String> KEPT = Set.of("content-language", "content-range", "content-disposition");

    /** Proxies refuse a reply whose head is much longer. */
    private static final int LONGEST = 4000;

    private ArchivedHeaders() {}

    /** A status that no final reply can have is given as 200. */
    public static int status(@Nullable Integer archived) {
        return archived == null || archived < 200 ? 200 : archived;
    }

    static List<Map.Entry<String, String>> fields(@Nullable Header http) {
        List<Map.Entry<String, String>> fields = new ArrayList<>();
        int length = 0;
        // Browsers refuse a reply with two of these that differ.
        Set<String> unsent = new HashSet<>(KEPT);
        for (Header.Field field : http == null ? List.<Header.Field>of() : http.fields()) {
            String name = (unsent.remove(field.name()) ? "" : "X-Archive-Orig-") + field.name();
            String value = text(field.value());
            if (NAME.matcher(field.name()).matches() && length + name.length() + value.length() <= LONGEST) {
                fields.add(Map.entry(name, value));
                length += name.length() + value.length();
            }
        }
        return fields;
    }

    static String text(String value) {
        return Octets.escape(Octets.encode(value), c -> c < ' ' || c >= 0x7f);
    }
}

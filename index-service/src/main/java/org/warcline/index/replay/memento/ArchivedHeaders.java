package org.warcline.index.replay.memento;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.Octets;

/** Turns an archived HTTP head into one that can be sent. What would act on a browser, such as a cookie, is renamed. */
public final class ArchivedHeaders {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_.-]{0,99}");
    private static final Pattern MEDIA_TYPE =
            Pattern.compile("(?i)([a-z0-9][\\w.+-]*/[a-z0-9][\\w.+-]*)(?:.*?;\\s*charset\\s*=\\s*[\"']?([\\w.:-]+))?");
    private static final Set<String> KEPT = Set.of("content-language", "content-range", "content-disposition");

    /** Proxies refuse a reply whose head is much longer. */
    private static final int LONGEST = 4000;

    private ArchivedHeaders() {}

    /** A status that no final reply can have is given as 200. */
    static int status(@Nullable Integer archived) {
        return archived == null || archived < 200 || archived > 599 ? 200 : archived;
    }

    /** The type and its charset, and nothing else. */
    public static String contentType(@Nullable String archived) {
        Matcher type = MEDIA_TYPE.matcher(Ascii.truncate(requireNonNullElse(archived, ""), 500, ""));
        return !type.lookingAt()
                ? "application/octet-stream"
                : Ascii.toLowerCase(type.group(1)) + (type.group(2) == null ? "" : "; charset=" + type.group(2));
    }

    static List<Map.Entry<String, String>> fields(@Nullable Header http) {
        List<Map.Entry<String, String>> fields = new ArrayList<>();
        int length = 0;
        for (Header.Field field : http == null ? List.<Header.Field>of() : http.fields()) {
            String name = (KEPT.contains(field.name()) ? "" : "X-Archive-Orig-") + field.name();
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

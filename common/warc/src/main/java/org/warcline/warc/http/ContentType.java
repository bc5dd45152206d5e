package org.warcline.warc.http;

import com.google.common.base.Ascii;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Header;

/**
 * What the Content-Type fields of a head say together (Fetch Standard, "extract a MIME type").
 *
 * @param type in the case that it was written in
 */
public record ContentType(String type, @Nullable String charset) {
    private static final Pattern TYPE = Pattern.compile("[\\w!#$&^.+-]{1,100}/[\\w!#$&^.+*-]{1,100}(?=[;(\\s]|$)");
    private static final Pattern CHARSET = Pattern.compile("(?i);\\s*charset\\s*=\\s*[\"']?([\\w.:-]{1,40})");
    private static final Pattern MEMBER = Pattern.compile("(?:[^,\"]++|\"[^\"]*+\"?)++");
    private static final int LONGEST = 2000;

    /** Browsers take the first two for no type at all. The others describe a record, and not its payload. */
    private static final Set<String> UNUSABLE =
            Set.of("unknown/unknown", "application/unknown", "application/http", "warc/revisit");

    /** The last type counts. It keeps the charset of an earlier one that is the same. Null if none is usable. */
    public static @Nullable ContentType of(Header head) {
        ContentType found = null;
        for (String value : head.all("content-type")) {
            Matcher members = MEMBER.matcher(Ascii.truncate(value, LONGEST, ""));
            while (members.find()) {
                found = after(found, members.group().strip());
            }
        }
        return found == null || UNUSABLE.contains(Ascii.toLowerCase(found.type)) ? null : found;
    }

    private static @Nullable ContentType after(@Nullable ContentType earlier, String member) {
        Matcher type = TYPE.matcher(member);
        if (!type.lookingAt()) {
            return earlier;
        }
        Matcher charset = CHARSET.matcher(member);
        String kept = earlier != null && Ascii.equalsIgnoreCase(earlier.type, type.group()) ? earlier.charset : null;
        return new ContentType(type.group(), charset.find() ? charset.group(1) : kept);
    }

    public boolean is(String lowerCaseType) {
        return Ascii.equalsIgnoreCase(type, lowerCaseType);
    }

    /** As a field value. */
    @Override
    public String toString() {
        return Ascii.toLowerCase(type) + (charset == null ? "" : "; charset=" + charset);
    }
}

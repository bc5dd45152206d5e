package org.warcline.index.search.words;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.regex.Pattern;
import org.warcline.warc.record.Octets;

/** The words in the name of a file, such as "harbour map 2024 png" in {@code harbour_map2024.png}. */
public final class FileNames {
    private static final int LONGEST = 300;
    private static final Pattern GAP = Pattern.compile("[\\p{Punct}&&[^']]|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})");
    private static final Pattern CAPITAL = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

    private FileNames() {}

    /** From the last segment of a URL's path. A name such as HarbourMap counts both as one word and as two. */
    public static String of(String url) {
        int end = CharMatcher.anyOf("?#").indexIn(url);
        String path = end < 0 ? url : url.substring(0, end);
        int slash = path.lastIndexOf('/');
        if (slash <= path.indexOf("://") + 2) {
            return "";
        }
        String name =
                Octets.decode(Octets.unescape(Octets.encode(Ascii.truncate(path.substring(slash + 1), LONGEST, ""))));
        String words = split(WordAnalyzer.normalize(name));
        String parted = CAPITAL.matcher(words).replaceAll(" ");
        return parted.equals(words) ? words : words + "\n" + parted;
    }

    /** What was typed is parted as a name is. */
    public static String split(String name) {
        return GAP.matcher(name).replaceAll(" ");
    }
}

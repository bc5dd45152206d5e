package org.warcline.index.urls;

import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.warc.url.Iri;

/**
 * The paths at which a collection's captures are shown to people.
 *
 * @param stamp a timestamp, perhaps followed by a tilde and the capture's number within that second
 * @param pastBlocks whether a curator asks for blocked captures too
 */
public record ViewUrls(String collection, String stamp, boolean pastBlocks) {
    private static final Pattern PARTS = Pattern.compile("([^/?]*//[^/?]*)?([^?]*)(.*)");
    private static final Pattern DOTS = Pattern.compile("(?i)(?<![^/])(?:\\.|%2e){1,2}(?![^/])");

    /** What all of a collection's paths begin with. */
    public static String root(String collection) {
        return "/view/" + collection + "/";
    }

    /** Of the banner with the frame below it. */
    public String page(String url) {
        return path("", url);
    }

    /** Of what the frame loads. */
    public String content(String url) {
        return path("mp_", url);
    }

    public ViewUrls withinBlocks() {
        return new ViewUrls(collection, stamp, false);
    }

    private String path(String flag, String url) {
        return root(collection) + stamp + (pastBlocks ? "bl_" : "") + flag + "/" + withoutDotSegments(Iri.toUri(url));
    }

    /** A browser would apply them to the whole path, and so could be led to any other route. */
    private static String withoutDotSegments(String uri) {
        Matcher parts = PARTS.matcher(uri);
        if (!parts.matches() || !DOTS.matcher(uri.replaceFirst("\\?.*", "")).find()) {
            return uri;
        }
        Deque<String> kept = new ArrayDeque<>();
        for (String segment : Splitter.on('/').split(parts.group(2).replaceFirst("^/", ""))) {
            if (!DOTS.matcher(segment).matches()) {
                kept.add(segment);
            } else if (segment.replaceAll("(?i)%2e", ".").equals("..")) {
                kept.pollLast();
            }
        }
        String origin =
                parts.group(1) == null ? "" : DOTS.matcher(parts.group(1)).replaceAll("invalid") + "/";
        return origin + String.join("/", kept) + parts.group(3);
    }
}

package org.warcline.warc.url;

import com.google.common.base.CharMatcher;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A URL as a person types it, which may lack its scheme. */
public final class TypedUrl {
    /** A few schemes are followed by a bare number too. */
    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?i)(?!(?:tel|sms|fax|urn|dns|whois):)([^\\s:/?#@*]+):(\\d{1,5})(?=[/?#*]|$)");

    private TypedUrl() {}

    /**
     * Puts a scheme before {@code host:port}, whose host {@link UrlKey} would take for one. Any other text stays as it
     * is.
     */
    public static String complete(String text) {
        Matcher start = HOST_AND_PORT.matcher(text.strip());
        if (!start.lookingAt()) {
            return text;
        }
        if (start.group(2).equals("443")) {
            return "https://" + text.strip();
        }
        // No scheme begins with a digit, so an IP address is read rightly as it is.
        return CharMatcher.inRange('0', '9').matches(start.group(1).charAt(0)) ? text : "http://" + text.strip();
    }
}

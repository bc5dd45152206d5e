package org.warcline.index.view.rewrite;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page's wish to be replaced by another (HTML Standard, "shared declarative refresh steps"). */
public record MetaRefresh(int seconds, String url) {
    private static final Pattern FORM = Pattern.compile(
            "(?is)\\s*+(\\d{1,9})[\\d.]*+(?=[\\s;,])\\s*+[;,]?+\\s*+(?:url\\s*+=\\s*+)?+(?:'([^']*).*|\"([^\"]*).*|(.+))");

    /** Empty if it names no URL, and so would only load the page again. */
    static Optional<MetaRefresh> parse(String content) {
        Matcher form = FORM.matcher(content);
        return form.matches()
                ? Optional.of(new MetaRefresh(
                        Integer.parseInt(form.group(1)),
                        requireNonNullElse(
                                form.group(2), requireNonNullElse(form.group(3), Strings.nullToEmpty(form.group(4))))))
                : Optional.empty();
    }
}

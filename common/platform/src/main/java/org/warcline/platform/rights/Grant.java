package org.warcline.platform.rights;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.warcline.archive.Archive;

/** Some rights on one collection, or on {@link #ALL}. */
public record Grant(Set<String> rights, String collection) {
    public static final String ALL = "*";
    public static final String FORM =
            "reader, depositor, curator, mirror or admin, then a colon, and then * or a collection's name, which is in lower case";

    public static Optional<Grant> parse(String text) {
        List<String> parts = Splitter.on(':').trimResults().splitToList(text);
        return parts.size() != 2 || !(parts.get(1).equals(ALL) || Archive.isName(parts.get(1)))
                ? Optional.empty()
                : Stream.of(Role.values())
                        .filter(role -> Ascii.equalsIgnoreCase(role.label(), parts.get(0)))
                        .findAny()
                        .map(role -> new Grant(role.rights(), parts.get(1)));
    }

    public boolean gives(String right, String onCollection) {
        return rights.contains(right) && (collection.equals(ALL) || collection.equals(onCollection));
    }
}

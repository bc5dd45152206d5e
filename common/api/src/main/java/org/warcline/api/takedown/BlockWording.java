package org.warcline.api.takedown;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.StringJoiner;
import org.warcline.archive.takedown.BlockTerms;
import org.warcline.archive.takedown.Takedown;

/** Says what a block does, in words that cannot be mistaken for each other. */
public final class BlockWording {
    private BlockWording() {}

    /** Such as "example.org/*, only captures made from 2024 on, in force until it is lifted". */
    public static String of(Takedown block) {
        StringJoiner words = new StringJoiner(", ").add(block.url());
        if (!block.from().isEmpty() || !block.to().isEmpty()) {
            words.add("only captures made" + (block.from().isEmpty() ? "" : " from " + date(block.from()))
                    + (block.to().isEmpty() ? " on" : " up to the end of " + date(block.to())));
        }
        BlockTerms terms = requireNonNullElse(block.terms(), new BlockTerms(null, null, null, null));
        Optional.ofNullable(terms.embargo()).ifPresent(age -> words.add("only while a capture is younger than " + age));
        Optional.ofNullable(terms.except()).ifPresent(points -> words.add("except at " + String.join(" or ", points)));
        words.add(terms.expires() == null ? "in force until it is lifted" : "expires at " + terms.expires());
        Optional.ofNullable(terms.notice()).ifPresent(notice -> words.add("with the notice \"" + notice + "\""));
        return words.toString();
    }

    /** Who has ordered it, when and why. */
    public static String origin(String at, Takedown block) {
        return "by %s at %s: %s".formatted(block.author(), at, block.reason());
    }

    /** The start of a timestamp, such as 2024030510, as 2024-03-05 10. */
    private static String date(String digits) {
        StringBuilder date = new StringBuilder(digits);
        for (int place = 12; place >= 4; place -= 2) {
            if (digits.length() > place) {
                date.insert(place, "-- ::".charAt(place / 2 - 2));
            }
        }
        return date.toString();
    }
}

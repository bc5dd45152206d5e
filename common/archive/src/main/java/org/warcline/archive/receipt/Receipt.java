package org.warcline.archive.receipt;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All parts of a submission's receipt that are written so far.
 *
 * @param roundsAsked how many rounds of derivation have been asked for
 * @param inCustody whether it is still in incoming/
 */
public record Receipt(
        Accepted accepted,
        List<String> aliases,
        @Nullable Archived archived,
        @Nullable Released released,
        int roundsAsked,
        @Nullable Derived derived,
        boolean inCustody) {
    /** Within a second, the log tells which came first. */
    public static final Comparator<Receipt> BY_ARRIVAL = Comparator.comparing(
                    (Receipt receipt) -> receipt.accepted.at())
            .thenComparingLong(receipt -> receipt.accepted.logFrom())
            .thenComparing(receipt -> receipt.accepted.name());

    /** That of a submission which has just been accepted. */
    public static Receipt of(Accepted accepted) {
        return new Receipt(accepted, List.of(), null, null, accepted.derive() ? 1 : 0, null, true);
    }

    public List<String> names() {
        return Stream.concat(Stream.of(accepted.name()), aliases.stream()).toList();
    }

    /** The same, without some of the URLs whose conversion failed. */
    public Receipt withoutUrls(Predicate<String> unwanted) {
        return derived == null || derived.failed().isEmpty()
                ? this
                : new Receipt(
                        accepted, aliases, archived, released, roundsAsked, derived.withoutUrls(unwanted), inCustody);
    }

    public boolean awaitsDerivation() {
        return roundsAsked > (derived == null ? 0 : derived.round());
    }

    /** In a word. */
    public String state() {
        if (inCustody) {
            return archived == null ? "accepted" : "archived";
        }
        return awaitsDerivation() ? "deriving" : released != null && released.hasLostRecords() ? "redacted" : "done";
    }
}

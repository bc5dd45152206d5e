package org.warcline.archive.receipt;

import com.fasterxml.jackson.annotation.JsonProperty;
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
 * @param checksums those that came with the file when it was submitted again
 * @param supersededBy the ID of a submission that holds all its records, and is listed in its place
 */
public record Receipt(
        Accepted accepted,
        List<String> aliases,
        @Nullable Archived archived,
        @Nullable Released released,
        int roundsAsked,
        @Nullable Derived derived,
        boolean inCustody,
        @Nullable List<String> checksums,
        @Nullable String supersededBy) {
    /** Within a second, the log tells which came first. */
    public static final Comparator<Receipt> BY_ARRIVAL = Comparator.comparing(
                    (Receipt receipt) -> receipt.accepted.at())
            .thenComparingLong(receipt -> receipt.accepted.logFrom())
            .thenComparing(receipt -> receipt.accepted.name());

    public Receipt(
            Accepted accepted,
            List<String> aliases,
            @Nullable Archived archived,
            @Nullable Released released,
            int roundsAsked,
            @Nullable Derived derived,
            boolean inCustody) {
        this(accepted, aliases, archived, released, roundsAsked, derived, inCustody, null, null);
    }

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
                        accepted,
                        aliases,
                        archived,
                        released,
                        roundsAsked,
                        derived.withoutUrls(unwanted),
                        inCustody,
                        checksums,
                        supersededBy);
    }

    public Receipt supersededBy(@Nullable String other) {
        return new Receipt(accepted, aliases, archived, released, roundsAsked, derived, inCustody, checksums, other);
    }

    /** Whether it is released, and a restore gives the submitted bytes. */
    @JsonProperty(value = "exact", access = JsonProperty.Access.READ_ONLY)
    public boolean isExact() {
        return released != null && released.isExact(accepted);
    }

    /** Every checksum that a sender has given for it. */
    public List<String> suppliedChecksums() {
        return Stream.concat(
                        Stream.ofNullable(accepted.checksum()),
                        Stream.ofNullable(checksums).flatMap(List::stream))
                .toList();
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

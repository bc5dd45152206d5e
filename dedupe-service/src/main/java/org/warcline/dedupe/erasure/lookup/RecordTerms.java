package org.warcline.dedupe.erasure.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.Objects;
import java.util.stream.Stream;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.UrlKey;

/**
 * What a record can be found by, and what an erased capture makes it necessary to look for. The two must cover every
 * connection that the erasure's planner follows.
 */
final class RecordTerms {
    private RecordTerms() {}

    /** The URL keys that a pattern can match it by: its own, and that of the page which it accompanies. */
    static Stream<String> urlKeys(Row row) {
        UrlAndTime address = UrlAndTime.of(row.facts());
        return address == null
                ? Stream.empty()
                : Stream.of(address.key(), Companion.pageKey(null, address.key()))
                        .filter(Objects::nonNull);
    }

    /** How it may depend on a capture, or be able to stand in for one. */
    static Stream<String> connections(Row row) {
        Facts facts = row.facts();
        Capture capture = facts.capture();
        Reference reference = facts.refersTo();
        if (capture == null) {
            return facts.links().stream().map(id -> "link " + id);
        }
        if (reference != null) {
            return Stream.of(
                            "page " + (reference.url() == null ? capture.key() : UrlKey.of(reference.url())),
                            reference.id() == null ? null : "record " + reference.id(),
                            reference.digest())
                    .filter(Objects::nonNull);
        }
        return row.revisit() == null
                ? digests(facts)
                : Stream.of(original(
                        row.revisit().original().submission(),
                        row.revisit().original().ordinal()));
    }

    /** The {@link #connections} of the records that the erasure of a capture may affect. */
    static Stream<String> affectedBy(String submission, Row capture) {
        Facts facts = capture.facts();
        return Streams.concat(
                facts.links().stream().map(id -> "link " + id),
                Stream.ofNullable(facts.id()).map(id -> "record " + id),
                Stream.ofNullable(facts.method()).map(method -> "page " + UrlKey.of(requireNonNull(facts.url()))),
                Stream.of("page " + requireNonNull(facts.capture()).key(), original(submission, capture.ordinal())),
                digests(facts));
    }

    private static Stream<String> digests(Facts facts) {
        return facts.payloadDigests().stream();
    }

    private static String original(String submission, long ordinal) {
        return "original " + submission + " " + ordinal;
    }
}

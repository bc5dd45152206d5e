package org.warcline.events.event;

import com.google.common.base.Ascii;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.warc.record.WarcDate;

/**
 * What has become of a file, for a repository's own ingest.
 *
 * @param outcome {@code accepted} or {@code known} in answer to a request, {@code released} once it is final, {@code derived} once a round of derivation has ended, or {@code refused}
 * @param source where it came from, if not from an upload
 * @param reference what the request gave under that name
 * @param file its name in warcs/
 * @param damage how many places in it are damaged
 * @param landingPage for {@code derived}, a URL or else a path from the root, as is {@code bag}
 */
public record ReceiptEvent(
        String collection,
        String outcome,
        String name,
        @Nullable String source,
        @Nullable String reference,
        @Nullable String submission,
        @Nullable Long records,
        @Nullable Long damage,
        @Nullable String file,
        @Nullable String cause,
        String at,
        @Nullable String landingPage,
        @Nullable String bag)
        implements Event {
    public ReceiptEvent(
            String collection,
            String outcome,
            String name,
            @Nullable String source,
            @Nullable String reference,
            @Nullable String submission,
            @Nullable Long records,
            @Nullable Long damage,
            @Nullable String file,
            @Nullable String cause,
            String at) {
        this(collection, outcome, name, source, reference, submission, records, damage, file, cause, at, null, null);
    }

    /** @param base the start of links to this deployment, or an empty text */
    public static ReceiptEvent derived(String collection, Accepted submission, Archived copy, String base) {
        String landingPage = base + "/id/" + collection + "/" + submission.id();
        return new ReceiptEvent(
                collection,
                "derived",
                submission.name(),
                submission.source(),
                null,
                submission.id(),
                copy.records(),
                submission.findings().damage(),
                copy.file().name(),
                null,
                WarcDate.now(),
                landingPage,
                landingPage + "/bag.zip");
    }

    public static ReceiptEvent taken(
            String collection, Accepted submission, boolean known, String source, @Nullable String reference) {
        return new ReceiptEvent(
                collection,
                known ? "known" : "accepted",
                submission.name(),
                source,
                reference,
                submission.id(),
                submission.framing().records(),
                submission.findings().damage(),
                null,
                null,
                WarcDate.now());
    }

    public static ReceiptEvent released(String collection, Accepted submission, Archived copy) {
        return new ReceiptEvent(
                collection,
                "released",
                submission.name(),
                submission.source(),
                null,
                submission.id(),
                copy.records(),
                submission.findings().damage(),
                copy.file().name(),
                null,
                WarcDate.now());
    }

    public static ReceiptEvent refused(
            String collection, String name, @Nullable String source, @Nullable String reference, String cause) {
        return new ReceiptEvent(
                collection,
                "refused",
                Ascii.truncate(name, 1000, "..."),
                source,
                reference,
                null,
                null,
                null,
                null,
                Ascii.truncate(cause, 2000, "..."),
                WarcDate.now());
    }

    @Override
    public String key() {
        return collection;
    }
}

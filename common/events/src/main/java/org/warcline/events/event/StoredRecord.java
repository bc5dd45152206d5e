package org.warcline.events.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Row;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.revisit.Referent;
import org.warcline.warc.url.UrlKey;

/**
 * A record in warcs/.
 *
 * @param file the name of its archive file
 * @param capture its index fields, if it is a response, resource or revisit
 * @param sha256 of its payload, or of the payload that a revisit of ours stands for
 * @param refersTo if it is a crawler's revisit
 * @param lender for a revisit of ours, the timestamp of its original, and after a space that one's URL key if it is
 *     another
 * @param abridged whether texts were too long for an event, and must be read from the record table
 * @param declared the digest that the crawler gave its payload, if that is neither of the other two
 * @param fragment why its payload is only a part of a file, if it is
 * @param standalone the timestamp of a metadata record that stands alone
 */
@JsonTypeName("record")
public record StoredRecord(
        String collection,
        String submission,
        long ordinal,
        int generation,
        String file,
        long offset,
        long length,
        String type,
        @Nullable String id,
        @Nullable String url,
        @Nullable Capture capture,
        @Nullable String sha256,
        @Nullable Reference refersTo,
        @Nullable Segment segment,
        @Nullable String lender,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean abridged,
        @Nullable String declared,
        @Nullable String fragment,
        @Nullable String standalone)
        implements ArchivedEvent {

    public static final int LONGEST_KEY = 2000;

    /** For captures. */
    public static final Comparator<StoredRecord> BY_TIME = Comparator.comparing(
                    (StoredRecord record) -> requireNonNull(record.capture).timestamp())
            .thenComparing(StoredRecord::submission)
            .thenComparingLong(StoredRecord::ordinal);

    /** Even if each character needs a six-byte escape, this many fit in an event. */
    private static final int LONGEST_TEXTS = 8000;

    public StoredRecord(
            String collection,
            String submission,
            long ordinal,
            int generation,
            String file,
            long offset,
            long length,
            String type,
            @Nullable String id,
            @Nullable String url,
            @Nullable Capture capture,
            @Nullable String sha256,
            @Nullable Reference refersTo,
            @Nullable Segment segment,
            @Nullable String lender,
            boolean abridged) {
        this(
                collection,
                submission,
                ordinal,
                generation,
                file,
                offset,
                length,
                type,
                id,
                url,
                capture,
                sha256,
                refersTo,
                segment,
                lender,
                abridged,
                null,
                null,
                null);
    }

    /** With all its texts, however long. */
    public static StoredRecord of(String collection, String submission, Archived copy, Row row) {
        Facts facts = row.facts();
        Capture capture = facts.capture();
        if (capture != null && row.revisit() != null) {
            capture = new Capture(
                    capture.key(),
                    capture.timestamp(),
                    Capture.REVISIT,
                    capture.status(),
                    facts.replayed() != null && facts.replayed().sha256() != null
                            ? capture.digest()
                            : row.revisit().original().indexDigest());
        }
        return new StoredRecord(
                collection,
                submission,
                row.ordinal(),
                copy.generation(),
                copy.file().name(),
                row.offset(),
                row.length(),
                row.revisit() != null ? "revisit" : Ascii.truncate(facts.type(), 64, ""),
                facts.id(),
                facts.url(),
                capture,
                facts.payloadSha256(),
                facts.refersTo(),
                facts.segment(),
                row.revisit() == null ? null : lender(row.revisit().original().referent(), facts),
                false,
                capture == null || facts.content() == null ? null : declared(facts, capture),
                facts.fragment(),
                facts.standsAlone() ? WarcDate.timestamp(facts.date()).orElse(WarcDate.EPOCH) : null);
    }

    private static @Nullable String declared(Facts facts, Capture indexed) {
        String text = requireNonNull(facts.content()).declared();
        String declared =
                text == null ? "sha1:" + requireNonNull(facts.capture()).digest() : Digest.normalize(text);
        return ("sha1:" + indexed.digest()).equals(declared) || ("sha256:" + facts.payloadSha256()).equals(declared)
                ? null
                : declared;
    }

    /** The same record with other index fields. */
    public StoredRecord with(Capture other) {
        return new StoredRecord(
                collection,
                submission,
                ordinal,
                generation,
                file,
                offset,
                length,
                type,
                id,
                url,
                other,
                sha256,
                refersTo,
                segment,
                lender,
                abridged,
                declared,
                fragment,
                standalone);
    }

    /** An abridged record with the texts that its row in the record table gives. */
    public StoredRecord withTextsOf(StoredRecord whole) {
        Capture keyed = capture == null
                ? null
                : capture.withKey(requireNonNull(whole.capture).key());
        return generation != whole.generation
                ? whole
                : new StoredRecord(
                        collection,
                        submission,
                        ordinal,
                        generation,
                        file,
                        offset,
                        length,
                        type,
                        whole.id,
                        whole.url,
                        keyed,
                        sha256,
                        whole.refersTo,
                        segment,
                        whole.lender,
                        false,
                        declared,
                        fragment,
                        standalone);
    }

    /** Whether both are the same record of the same submission. */
    public boolean isSameAs(StoredRecord other) {
        return ordinal == other.ordinal && submission.equals(other.submission);
    }

    /** Whether its payload has a digest, which is in its normal spelling. */
    public boolean hasDigest(String digest) {
        return digest.equals(declared)
                || digest.equals("sha256:" + sha256)
                || (capture != null && digest.equals("sha1:" + capture.digest()));
    }

    private static String lender(Referent original, Facts revisit) {
        String timestamp = WarcDate.timestamp(original.date()).orElse(WarcDate.EPOCH);
        return original.url().equals(revisit.url()) && revisit.method() == null
                ? timestamp
                : timestamp + " " + UrlKey.of(original.url());
    }

    /** Whether it is in a file that a crawler is still writing. Then it has no submission yet, and its ordinal is its offset there. */
    @JsonIgnore
    public boolean isLive() {
        return generation == 0 && file.startsWith("live-");
    }

    @JsonIgnore
    public boolean isOurRevisit() {
        return type.equals("revisit") && refersTo == null;
    }

    /** When a capture was made. */
    public Instant instant() {
        return WarcDate.instant(requireNonNull(capture).timestamp()).orElse(Instant.EPOCH);
    }

    /** As it can be sent. */
    public StoredRecord fitted() {
        long texts = size(id)
                + size(url)
                + size(lender)
                + (refersTo == null ? 0 : size(refersTo.id()) + size(refersTo.url()));
        if (texts <= LONGEST_TEXTS && (capture == null || capture.key().length() <= LONGEST_KEY)) {
            return this;
        }
        Capture shortened = capture == null ? null : capture.withKey(fit(capture.key()));
        return new StoredRecord(
                collection,
                submission,
                ordinal,
                generation,
                file,
                offset,
                length,
                type,
                null,
                null,
                shortened,
                sha256,
                null,
                segment,
                null,
                true,
                declared,
                fragment,
                standalone);
    }

    private static long size(@Nullable String text) {
        return text == null ? 0 : text.length();
    }

    /** A URL key as events and the index hold it: a long one ends in a hash of the whole. */
    public static String fit(String urlKey) {
        return urlKey.length() <= LONGEST_KEY
                ? urlKey
                : urlKey.substring(0, LONGEST_KEY) + "#" + Hashing.sha256().hashString(urlKey, UTF_8);
    }

    public static String keyOf(String collection, String fittedUrlKey) {
        return collection + " " + fittedUrlKey;
    }

    @Override
    public String key() {
        return keyOf(collection, capture == null ? submission : capture.key());
    }
}

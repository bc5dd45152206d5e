package org.warcline.events.event;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Ascii;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.table.Row;
import org.warcline.warc.facts.Content;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.revisit.Referent;

/**
 * A record of a submission that is in custody.
 *
 * @param records how many the submission has
 * @param file where its gzip member is, until the submission is released
 * @param barred whether other records of its file keep it from being an original
 * @param candidate absent if the record is left whole and is never an original
 * @param settlesFrom its verdict also keeps whole the records from this ordinal up to it. Absent if it needs no
 *     verdict of its own, as none does but a candidate and a file's last record
 */
public record RecordEvent(
        String collection,
        String submission,
        long ordinal,
        long records,
        String type,
        String file,
        long offset,
        long length,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean barred,
        @Nullable Candidate candidate,
        @Nullable Long settlesFrom)
        implements Event {
    /** Lets the election pass over half of all events without parsing them. */
    private static final String NO_VERDICT = " #whole";

    /**
     * What the election needs to know of a payload.
     *
     * @param slot the record's URL key and second, hashed
     * @param indexDigest present, like the referent, if the record may be an original
     */
    public record Candidate(
            String dedupeKey,
            long size,
            String slot,
            boolean mayBeRevisit,
            @Nullable String indexDigest,
            @Nullable Referent referent) {}

    /** Makes the events of one submission, whose rows it must be shown in their order. */
    public static final class Series {
        private final String collection;
        private final Accepted submission;
        private long unsettled;

        public Series(String collection, Accepted submission) {
            this.collection = collection;
            this.submission = submission;
        }

        public RecordEvent next(Row row, boolean barred) {
            Candidate candidate = submission.staysWhole() ? null : candidate(row.facts(), barred);
            long records = submission.framing().records();
            Long settlesFrom = null;
            if (candidate != null || row.ordinal() == records - 1) {
                settlesFrom = unsettled;
                unsettled = row.ordinal() + 1;
            }
            Custody custody = submission.inCustody();
            return new RecordEvent(
                    collection,
                    submission.id(),
                    row.ordinal(),
                    records,
                    Ascii.truncate(row.facts().type(), 64, ""),
                    row.repacked() ? custody.repacked() : custody.submitted(),
                    row.offset(),
                    row.length(),
                    barred,
                    candidate,
                    settlesFrom);
        }
    }

    private static @Nullable Candidate candidate(Facts facts, boolean barred) {
        Content content = facts.content();
        if (content == null || !(content.mayBeOriginal() || content.mayBeRevisit())) {
            return null;
        }
        boolean eligible = content.mayBeOriginal() && !barred;
        return new Candidate(
                content.dedupeKey(),
                content.size(),
                HexFormat.of().toHexDigits(facts.slot()),
                content.mayBeRevisit(),
                eligible ? requireNonNull(facts.capture()).digest() : null,
                eligible ? facts.referent() : null);
    }

    /** Stands in for the records of a file that is so damaged that it has none, and must be archived all the same. */
    public static RecordEvent none(String collection, Accepted submission) {
        return new RecordEvent(
                collection,
                submission.id(),
                0,
                0,
                "none",
                submission.inCustody().submitted(),
                0,
                0,
                false,
                null,
                0L);
    }

    @Override
    public String key() {
        return collection + " "
                + (candidate != null ? candidate.dedupeKey() : submission + (settlesFrom == null ? NO_VERDICT : ""));
    }

    /** False only for the key of an event that surely needs no verdict. */
    public static boolean mayNeedVerdict(String key) {
        // A resource's media type is part of its dedupe key, and could end in anything.
        return !key.endsWith(NO_VERDICT) || key.contains(" resource ");
    }
}

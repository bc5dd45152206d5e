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
        @Nullable Candidate candidate)
        implements Event {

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

    public static RecordEvent of(String collection, Accepted submission, Row row, boolean barred) {
        Facts facts = row.facts();
        Content content = facts.content();
        Candidate candidate = null;
        if (content != null && (content.mayBeOriginal() || content.mayBeRevisit())) {
            boolean eligible = content.mayBeOriginal() && !barred;
            candidate = new Candidate(
                    content.dedupeKey(),
                    content.size(),
                    HexFormat.of().toHexDigits(facts.slot()),
                    content.mayBeRevisit(),
                    eligible ? requireNonNull(facts.capture()).digest() : null,
                    eligible ? facts.referent() : null);
        }
        Custody custody = submission.inCustody();
        return new RecordEvent(
                collection,
                submission.id(),
                row.ordinal(),
                submission.framing().records(),
                Ascii.truncate(facts.type(), 64, ""),
                row.repacked() ? custody.repacked() : custody.submitted(),
                row.offset(),
                row.length(),
                barred,
                candidate);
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
                null);
    }

    @Override
    public String key() {
        return collection + " " + (candidate == null ? submission : candidate.dedupeKey());
    }
}

package org.warcline.events.event;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/**
 * A conversion or metadata record in derived/.
 *
 * @param ordinal that of the record which it was made from
 * @param rule the rule that made a conversion
 * @param page counts from 1 where a rule made several
 * @param supersedes whether it is a metadata record that makes void what earlier files hold on the same payload
 */
public record DerivedRecord(
        String collection,
        String submission,
        long ordinal,

        String type,
        String id,
        @Nullable String rule,
        @Nullable Integer ruleVersion,
        @Nullable Integer page,
        String contentType,
        String file,
        long offset,
        long length,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean supersedes)
        implements Event {
    public static final String ORDINAL = "Warcline-Ordinal";
    public static final String SUPERSEDES = "Warcline-Supersedes";

    public DerivedRecord(
            String collection,
            String submission,
            long ordinal,
            String type,
            String id,
            @Nullable String rule,
            @Nullable Integer ruleVersion,
            @Nullable Integer page,
            String contentType,
            String file,
            long offset,
            long length) {
        this(
                collection,
                submission,
                ordinal,
                type,
                id,
                rule,
                ruleVersion,
                page,
                contentType,
                file,
                offset,
                length,
                false);
    }

    /** For the record that a derived file has just given. Empty for its warcinfo. */
    public static Optional<DerivedRecord> of(String collection, String submission, WarcRecord record, MemberFile at) {
        Header header = record.header();
        return Optional.ofNullable(Longs.tryParse(String.valueOf(header.first("warcline-ordinal"))))
                .map(ordinal -> new DerivedRecord(
                        collection,
                        submission,
                        ordinal,
                        record.type(),
                        requireNonNull(header.first("warc-record-id")),
                        header.first("warcline-rule"),
                        Ints.tryParse(String.valueOf(header.first("warcline-rule-version"))),
                        Ints.tryParse(String.valueOf(header.first("warcline-page"))),
                        requireNonNull(header.first("content-type")),
                        at.fileName(),
                        at.offset(),
                        at.length(),
                        header.first("warcline-supersedes") != null));
    }

    @JsonIgnore
    public boolean isConversion() {
        return type.equals("conversion");
    }

    public String path() {
        return ArchiveLayout.path(ArchiveLayout.DERIVED, file);
    }

    public static String keyOf(String collection, String submission) {
        return collection + " " + submission;
    }

    @Override
    public String key() {
        return keyOf(collection, submission);
    }
}

package org.warcline.archive.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.finding.Span;

/**
 * One record in a record table.
 *
 * @param checksum the CRC-32C of the gzip member at {@code offset}
 * @param source where the record was in the submitted file
 * @param trailer what followed its block there, if that was not CRLF CRLF
 * @param findings the codes of what was found wrong with it
 * @param facts of the record as it was submitted
 * @param repacked in incoming/ only: the member is in the repacked file, not the submitted one
 * @param barred whether other records of its file keep it from being an original
 * @param revisit set if, and only if, the stored record is a revisit of ours
 * @param was a crawler's revisit as it was submitted, if an erasure has had to change it
 * @param erased set if nothing is left of it
 */
public record Row(
        long ordinal,
        long offset,
        long length,
        String checksum,
        Span source,
        @Nullable String trailer,
        @Nullable List<String> findings,
        Facts facts,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean repacked,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean barred,
        @Nullable Replacement revisit,
        @Nullable String was,
        @Nullable Erased erased) {

    /** The same record, as it stands in an archive file. */
    public Row storedAs(GzipWriter.Member member, boolean isBarred, @Nullable Replacement replacement) {
        return new Row(
                ordinal,
                member.offset(),
                member.length(),
                member.checksum(),
                source,
                trailer,
                findings,
                facts,
                false,
                isBarred,
                replacement,
                was,
                erased);
    }

    public Row with(Facts other) {
        return new Row(
                ordinal, offset, length, checksum, source, trailer, findings, other, repacked, barred, revisit, was,
                erased);
    }

    /** A crawler's revisit that has become another record. */
    public Row changedTo(GzipWriter.Member member, Facts changed, String text) {
        return new Row(
                ordinal,
                member.offset(),
                member.length(),
                member.checksum(),
                source,
                trailer,
                findings,
                changed,
                false,
                barred,
                null,
                requireNonNullElse(was, text),
                null);
    }

    /** @param nothing an empty member, at the place where it was */
    public Row erasedAt(GzipWriter.Member nothing, long erasure) {
        Erased mark = new Erased(
                erasure,
                revisit == null && facts.content() != null ? facts.content().sha256() : null);
        return new Row(
                ordinal,
                nothing.offset(),
                0,
                nothing.checksum(),
                source,
                null,
                null,
                Facts.ERASED,
                false,
                false,
                null,
                null,
                mark);
    }

    /** Whether a file has the whole of its gzip member, as it was written. */
    public boolean isIntactIn(Bytes file) throws IOException {
        return offset + length <= file.size() && memberIn(file).checksum().equals(checksum);
    }

    public Bytes memberIn(Bytes file) throws IOException {
        if (offset + length > file.size()) {
            throw new EOFException("the file ends before record %d at offset %d does".formatted(ordinal, offset));
        }
        return file.slice(offset, offset + length);
    }

    /** Whether this is a full record that revisits with a key can lead to. */
    public boolean holds(String dedupeKey) {
        return revisit == null
                && facts.content() != null
                && facts.content().dedupeKey().equals(dedupeKey);
    }

    /** Whether it is a full record that can be an original. */
    public boolean mayHold() {
        return revisit == null
                && !barred
                && facts.content() != null
                && facts.content().mayBeOriginal();
    }

    /** Of a record with a payload. */
    public String dedupeKey() {
        return requireNonNull(facts.content()).dedupeKey();
    }
}

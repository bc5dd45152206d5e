package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Inspector;
import org.warcline.warc.record.WarcRecord;

/**
 * Replaces a revisit whose original is blocked. A replay tool would look the original up and not find it. So the index
 * lists a full record instead, in a file of its own that /files makes on request.
 */
public final class ExpandedRevisit {
    public static final Pattern NAME = Pattern.compile("whole-([0-9a-f]{64})-(\\d{1,12})\\.warc\\.gz");

    private ExpandedRevisit() {}

    /** The record itself, unless it needs one. */
    public static StoredRecord of(CdxIndex index, StoredRecord record) {
        if (index.visibility().takedowns().hideNothing() || !hasHiddenOriginal(index, record)) {
            return record;
        }

        try (FullRecordBuilder full = new FullRecordBuilder(index);
                GzipWriter measure = new GzipWriter((bytes, offset, length) -> {}, GzipWriter.FAST)) {
            WarcRecord whole = full.of(record).orElse(null);
            if (whole == null) {
                return record;
            }
            Capture own = requireNonNull(record.capture());
            Capture found = requireNonNull(Inspector.factsOf(whole).capture());
            return new StoredRecord(
                    record.collection(),
                    record.submission(),
                    record.ordinal(),
                    record.generation(),
                    fileName(record),
                    0,
                    measure.member(whole).length(),
                    whole.type(),
                    record.id(),
                    record.url(),
                    new Capture(own.key(), own.timestamp(), found.mime(), found.status(), found.digest()),
                    record.sha256(),
                    null,
                    null,
                    null,
                    false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String fileName(StoredRecord record) {
        return "whole-" + record.submission() + "-" + record.ordinal() + ".warc.gz";
    }

    private static boolean hasHiddenOriginal(CdxIndex index, StoredRecord record) {
        try {
            return HiddenOriginalFilter.hasHiddenOriginal(index, record);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The caller closes it. */
    public static Spool member(CdxIndex index, StoredRecord record) throws IOException {
        Spool member = new Spool(RequestClient.scratch(index.holdings()));
        try (FullRecordBuilder full = new FullRecordBuilder(index);
                GzipWriter out = new GzipWriter(member, GzipWriter.FAST)) {
            out.member(full.of(record)
                    .orElseThrow(() -> new HttpStatusException(
                            HttpStatus.NOT_FOUND, "The collection lacks this capture's payload.")));
            return member;
        } catch (IOException | RuntimeException e) {
            member.close();
            throw e;
        }
    }
}

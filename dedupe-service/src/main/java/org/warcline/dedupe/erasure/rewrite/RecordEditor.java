package org.warcline.dedupe.erasure.rewrite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.table.Replacement;
import org.warcline.archive.table.Row;
import org.warcline.dedupe.erasure.plan.RecordEdit;
import org.warcline.dedupe.erasure.plan.RecordPosition;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.facts.Inspector;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Expansion;
import org.warcline.warc.revisit.Referent;
import org.warcline.warc.revisit.Revisit;
import org.warcline.warc.revisit.Skeleton;

/** Writes single records to the next generation of an archive copy, each with its {@link RecordEdit} applied. */
final class RecordEditor {
    private final Holdings holdings;
    private final long erasure;
    private final RecordReader reader;
    private final GzipWriter out;
    private final Spool spool;
    private final Spool joined;
    private final Set<RecordPosition> checkedOriginals = new HashSet<>();

    RecordEditor(Holdings holdings, long erasure, RecordReader reader, GzipWriter out, Spool spool, Spool joined) {
        this.joined = joined;
        this.holdings = holdings;
        this.erasure = erasure;
        this.reader = reader;
        this.out = out;
        this.spool = spool;
    }

    /** Returns the row that the record has in the new copy. A record without an edit is copied as it is. */
    Row write(Row row, Bytes member, @Nullable RecordEdit edit) throws IOException {
        if (edit == null) {
            return row.storedAs(out.copy(member), row.barred(), row.revisit());
        }
        if (edit instanceof RecordEdit.Erase) {
            return row.erasedAt(out.copy(member), erasure);
        }
        if (edit instanceof RecordEdit.Redirect redirect
                && checkedOriginals.add(RecordPosition.of(redirect.newOriginal()))) {
            // The erased record may be the last sound copy of the payload, and must not go in favour of a damaged one.
            readRecord(List.of(RecordPosition.of(redirect.newOriginal())));
        }
        WarcRecord read = reader.read(member);
        WarcRecord revisit = new WarcRecord(read.header(), Bytes.of(read.block().toArray()));
        Replacement replacement = row.revisit();
        return replacement == null
                ? editCrawlerRevisit(row, revisit, edit)
                : editOwnRevisit(row, revisit, replacement, edit);
    }

    /** The row keeps what the crawler wrote, so that the submitted record can still be restored. */
    private Row editCrawlerRevisit(Row row, WarcRecord revisit, RecordEdit edit) throws IOException {
        WarcRecord changed;
        if (edit instanceof RecordEdit.Redirect redirect) {
            changed = redirected(revisit, redirect.newOriginal().referent());
        } else if (edit instanceof RecordEdit.Inherit inherit) {
            changed = Expansion.skipping(revisit, readRecord(List.of(inherit.revisit())));
        } else {
            changed = Expansion.of(revisit, readRecord(((RecordEdit.Fill) edit).source()), spool);
        }
        return row.changedTo(
                out.member(changed),
                row.facts().after(Inspector.factsOf(changed)),
                revisit.header().text() + revisit.block().toLatin1());
    }

    /** A revisit that Warcline wrote is made again for its new original, or turned back into the record it replaced. */
    private Row editOwnRevisit(Row row, WarcRecord revisit, Replacement replacement, RecordEdit edit)
            throws IOException {
        Skeleton skeleton = replacement.undo().apply(revisit);
        if (edit instanceof RecordEdit.Redirect redirect) {
            Revisit again = Revisit.of(skeleton, redirect.newOriginal().referent());
            out.write(again.bytes());
            GzipWriter.Member written = out.endMember();
            return row.storedAs(
                    written,
                    row.barred(),
                    new Replacement(
                            redirect.newOriginal(),
                            again.undo(),
                            replacement.saved() + row.length() - written.length()));
        }
        Payload payload = Payload.of(readRecord(((RecordEdit.Fill) edit).source()));
        if (!payload.digest(Digest.SHA_256)
                .hex()
                .equals(requireNonNull(row.facts().content()).sha256())) {
            throw new IOException("the original of record " + row.ordinal() + " does not have its payload. Run verify");
        }
        skeleton.flesh(payload, out);
        out.write(WarcRecord.TRAILER.getBytes(ISO_8859_1));
        return row.storedAs(out.endMember(), row.barred(), null);
    }

    /** A crawler may have spread a record over several. */
    boolean isOneMember(Bytes submitted) throws IOException {
        try {
            reader.read(submitted);
            return true;
        } catch (UndecodableException several) {
            return false;
        }
    }

    /** Puts the member that a revisit of ours has replaced back in its place. */
    Row writeWhole(Row row, Bytes submitted) throws IOException {
        return row.storedAs(out.copy(submitted), row.barred(), null);
    }

    private WarcRecord readRecord(List<RecordPosition> parts) throws IOException {
        List<Located> located = new ArrayList<>();
        for (RecordPosition part : parts) {
            located.add(Located.find(holdings, part.submission(), part.ordinal()));
        }
        return located.size() == 1
                ? located.get(0).read(holdings.store(), reader)
                : Located.join(located, holdings.store(), reader, joined);
    }

    private static WarcRecord redirected(WarcRecord revisit, Referent newOriginal) {
        return revisit.with("WARC-Refers-To", newOriginal.id())
                .with("WARC-Refers-To-Target-URI", newOriginal.url())
                .with("WARC-Refers-To-Date", newOriginal.date())
                .with("WARC-Payload-Digest", newOriginal.digest());
    }
}

package org.warcline.dedupe.erasure.rewrite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.CopyTotals;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Replacement;
import org.warcline.archive.table.Row;
import org.warcline.archive.table.TableWriter;
import org.warcline.dedupe.erasure.plan.RecordEdit;
import org.warcline.dedupe.erasure.plan.RecordPosition;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.facts.Inspector;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Expansion;
import org.warcline.warc.revisit.Referent;
import org.warcline.warc.revisit.Revisit;
import org.warcline.warc.revisit.Skeleton;

/** Writes the next generation of a released archive copy, with some records edited. */
public final class CopyRewriter {
    private final Holdings holdings;
    private final long erasure;
    private final RecordReader reader;
    private final GzipWriter out;
    private final Spool spool;
    private final Spool joined;
    private final Set<RecordPosition> checkedOriginals = new HashSet<>();

    private CopyRewriter(
            Holdings holdings, long erasure, RecordReader reader, GzipWriter out, Spool spool, Spool joined) {
        this.joined = joined;
        this.holdings = holdings;
        this.erasure = erasure;
        this.reader = reader;
        this.out = out;
        this.spool = spool;
    }

    /** Once this returns, the receipt leads to the new generation. The old one is left for the {@link RewriteCleanup}. */
    public static void write(
            Holdings holdings, Accepted submission, Archived before, Map<Long, RecordEdit> edits, long erasure)
            throws IOException {
        int generation = before.generation() + 1;
        Archived copy;
        try (RandomAccessInput input = holdings.store().open(before.file().path());
                RecordReader reader = new RecordReader(holdings.scratch());
                Spool spool = new Spool(holdings.scratch());
                Spool joined = new Spool(holdings.scratch());
                Draft file = holdings.store().draft();
                GzipWriter out = new GzipWriter(file, GzipWriter.NORMAL);
                TableWriter table = new TableWriter(holdings)) {
            CopyRewriter rewriter = new CopyRewriter(holdings, erasure, reader, out, spool, joined);
            Bytes old = Bytes.of(input, RecordReader.WINDOW);
            CopyTotals totals = new CopyTotals();
            RecordTable.each(holdings, before, row -> {
                RecordEdit edit = edits.get(row.ordinal());
                // A record that is to go is not read, so damage in it does no harm.
                Bytes member = edit instanceof RecordEdit.Erase ? old.slice(0, 0) : intact(holdings, before, row, old);
                Row stored = rewriter.store(row, member, edit);
                table.add(stored);
                totals.add(stored);
            });
            // A writer that was frozen for long must not bring back a generation that has been superseded.
            if (!holdings.receipts().latestCopy(submission.id()).equals(Optional.of(before))) {
                return;
            }
            copy = holdings.copies().publish(submission, generation, file, table.finish(), totals);
        }
        holdings.store()
                .put(
                        Receipts.revisedPath(submission.id(), generation),
                        Json.document(receipt(holdings, submission, before, copy, erasure)));
    }

    private static Bytes intact(Holdings holdings, Archived copy, Row row, Bytes file) throws IOException {
        if (row.offset() + row.length() > file.size()
                || !row.memberIn(file).checksum().equals(row.checksum())) {
            throw new UndecodableException("%s has changed at offset %d"
                    .formatted(holdings.store().describe(copy.file().path()), row.offset()));
        }
        return row.memberIn(file);
    }

    /** From the stored table, which may be that of an earlier try. */
    private static Released receipt(
            Holdings holdings, Accepted submission, Archived before, Archived copy, long erasure) throws IOException {
        AtomicLong erased = new AtomicLong();
        RecordTable.each(holdings, copy, row -> erased.addAndGet(row.erased() == null ? 0 : 1));
        List<StoredFile> superseded = new ArrayList<>();
        if (erased.get() > 0
                && submission.original().isPresent()
                && holdings.store().exists(submission.original().get())) {
            superseded.add(new StoredFile(submission.original().get(), submission.size(), submission.id()));
        }
        // The table goes last, so while it is there, work is left.
        superseded.addAll(List.of(before.file(), before.table()));
        return new Released(WarcDate.now(), copy, superseded, erasure, erased.get());
    }

    private Row store(Row row, Bytes member, @Nullable RecordEdit edit) throws IOException {
        if (edit == null) {
            return row.storedAs(out.copy(member), row.barred(), row.revisit());
        }
        if (edit instanceof RecordEdit.Erase) {
            return row.erasedAt(out.copy(member), erasure);
        }
        if (edit instanceof RecordEdit.Redirect redirect
                && checkedOriginals.add(RecordPosition.of(redirect.newOriginal()))) {
            // The erased record may be the last sound copy of the payload, and must not go in favour of a damaged one.
            source(List.of(RecordPosition.of(redirect.newOriginal())));
        }
        WarcRecord read = reader.read(member);
        WarcRecord revisit = new WarcRecord(read.header(), Bytes.of(read.block().toArray()));
        Replacement ours = row.revisit();
        if (ours == null) {
            WarcRecord changed = edit instanceof RecordEdit.Redirect redirect
                    ? redirected(revisit, redirect.newOriginal().referent())
                    : edit instanceof RecordEdit.Inherit inherit
                            ? Expansion.skipping(revisit, source(List.of(inherit.revisit())))
                            : Expansion.of(revisit, source(((RecordEdit.Fill) edit).source()), spool);
            return row.changedTo(
                    out.member(changed),
                    row.facts().after(Inspector.factsOf(changed)),
                    revisit.header().text() + revisit.block().toLatin1());
        }
        Skeleton skeleton = ours.undo().apply(revisit);
        if (edit instanceof RecordEdit.Redirect redirect) {
            Revisit again = Revisit.of(skeleton, redirect.newOriginal().referent());
            out.write(again.bytes());
            GzipWriter.Member written = out.endMember();
            return row.storedAs(
                    written,
                    row.barred(),
                    new Replacement(
                            redirect.newOriginal(), again.undo(), ours.saved() + row.length() - written.length()));
        }
        Payload payload = Payload.of(source(((RecordEdit.Fill) edit).source()));
        if (!payload.digest(Digest.SHA_256)
                .hex()
                .equals(requireNonNull(row.facts().content()).sha256())) {
            throw new IOException("the original of record " + row.ordinal() + " does not have its payload. Run verify");
        }
        skeleton.flesh(payload, out);
        out.write(WarcRecord.TRAILER.getBytes(ISO_8859_1));
        return row.storedAs(out.endMember(), row.barred(), null);
    }

    private WarcRecord source(List<RecordPosition> parts) throws IOException {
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

package org.warcline.ingest.submission.repair;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.custody.CustodyReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Replacement;
import org.warcline.archive.table.Row;
import org.warcline.archive.table.TableWriter;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.Decoder;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Revisit;
import org.warcline.warc.revisit.Skeleton;

/**
 * Writes an archive copy and its record table again, from what is sound in each and from the submitted file. The results
 * count only if they have the SHA-256 that the log has, so they can hold nothing that the stored files did not.
 */
final class CopyRebuilder implements Closeable {
    private final Closer closer = Closer.create();
    private final Holdings holdings;
    private final ResubmittedFile submitted;
    private final CustodyReader members;
    private final RecordReader reader;
    private final Spool candidate;
    private final GzipDecoder gzip = closer.register(new GzipDecoder());
    private final Bytes stored;
    private final @Nullable RecordTable storedTable;
    private final TableWriter table;
    private final Draft file;

    CopyRebuilder(Holdings holdings, ResubmittedFile submitted, String filePath, String tablePath) throws IOException {
        Store store = holdings.store();
        this.holdings = holdings;
        this.submitted = submitted;
        this.members = closer.register(new CustodyReader(
                submitted.holdings().store(), submitted.accepted().inCustody()));
        this.reader = closer.register(new RecordReader(holdings.scratch()));
        this.candidate = closer.register(new Spool(holdings.scratch()));
        this.table = closer.register(new TableWriter(holdings));
        this.file = closer.register(store.draft());
        this.stored = store.exists(filePath)
                ? Bytes.of(closer.register(store.open(filePath)), RecordReader.WINDOW)
                : Bytes.of(new byte[0]);
        this.storedTable = store.exists(tablePath) ? closer.register(new RecordTable(holdings, tablePath)) : null;
    }

    /** The two new files. */
    record Rebuilt(Draft file, Draft table) {}

    Rebuilt run() throws IOException {
        Accepted fresh = submitted.accepted();
        BitSet barred = fresh.inCustody().readBarred(submitted.holdings().store());
        Set<String> keys = new HashSet<>();
        submitted.forEachRow(
                row -> Optional.ofNullable(row.facts().content()).ifPresent(content -> keys.add(content.dedupeKey())));
        OriginalFinder originals = new OriginalFinder(holdings, fresh.id(), keys);
        try (GzipWriter out = new GzipWriter(file, GzipWriter.NORMAL)) {
            submitted.forEachRow(incoming -> {
                Row known = storedRow(incoming.ordinal());
                Row row = known != null ? known : deduce(incoming, barred.get((int) incoming.ordinal()), originals);
                out.copy(member(row, incoming));
                table.add(row);
                originals.note(fresh.id(), row);
            });
        }
        return new Rebuilt(file, table.finish());
    }

    /** Null if its block of the table is damaged. */
    private @Nullable Row storedRow(long ordinal) throws IOException {
        try {
            Row row = storedTable == null ? null : storedTable.row(ordinal);
            return row != null && row.ordinal() == ordinal ? row : null;
        } catch (IOException e) {
            if (holdings.store().blamesFile(e)) {
                return null;
            }
            throw e;
        }
    }

    /** Tells a lost row from the stored member. If that is damaged too, the record is taken to have been stored whole. */
    private Row deduce(Row incoming, boolean isBarred, OriginalFinder originals) throws IOException {
        long offset = file.size();
        GzipWriter.Member member = new GzipWriter.Member(offset, incoming.length(), incoming.checksum());
        Replacement replacement = null;
        try {
            candidate.clear();
            if (offset < stored.size()) {
                long end = gzip.decode(stored, offset, candidate, Decoder.Limit.NONE);
                WarcRecord record = WarcRecord.parse(candidate.bytes());
                member = new GzipWriter.Member(
                        offset, end - offset, stored.slice(offset, end).checksum());
                Original original =
                        record.type().equals("revisit") && incoming.facts().content() != null
                                ? originals.find(record.header().first("warc-refers-to"), incoming.dedupeKey())
                                : null;
                if (original != null) {
                    replacement = new Replacement(
                            original, revisit(incoming, original).undo(), incoming.length() - member.length());
                }
            }
        } catch (UndecodableException damaged) {
            // The hashes of the two files show whether the guess was right.
        }
        return incoming.storedAs(member, isBarred, replacement);
    }

    private Revisit revisit(Row incoming, Original original) throws IOException {
        WarcRecord record = reader.read(members.member(incoming));
        return Revisit.of(Skeleton.of(record, Payload.of(record)).orElseThrow(), original.referent());
    }

    /** The bytes that have a row's checksum. Recipes depend on those very bytes, so no others will do. */
    private Bytes member(Row row, Row incoming) throws IOException {
        if (row.erased() != null) {
            return stored.slice(0, 0);
        }
        if (row.offset() + row.length() <= stored.size() && isMemberOf(row, row.memberIn(stored))) {
            return row.memberIn(stored);
        }
        if (isMemberOf(row, members.member(incoming))) {
            return members.member(incoming);
        }
        // The writer compresses revisits quickly, and an erasure compresses all that it writes as usual.
        for (int level : List.of(GzipWriter.FAST, GzipWriter.NORMAL)) {
            candidate.clear();
            try (GzipWriter out = new GzipWriter(candidate, level)) {
                if (row.revisit() == null) {
                    reader.read(members.member(incoming)).feed(out);
                } else {
                    out.write(revisit(incoming, row.revisit().original()).bytes());
                }
                out.endMember();
            }
            if (isMemberOf(row, candidate.bytes())) {
                return candidate.bytes();
            }
        }
        throw new UndecodableException("record %d, at offset %d, cannot be made again with its recorded checksum"
                .formatted(row.ordinal(), row.offset()));
    }

    private static boolean isMemberOf(Row row, Bytes member) throws IOException {
        return member.size() == row.length() && member.checksum().equals(row.checksum());
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}

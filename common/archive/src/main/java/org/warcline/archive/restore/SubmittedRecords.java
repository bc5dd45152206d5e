package org.warcline.archive.restore;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.copy.RowCheck;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.http.Payload;
import org.warcline.warc.recipe.MemberRecipe;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Skeleton;

/** Gives the records of an archive copy as they were submitted. It belongs to one thread. */
public final class SubmittedRecords implements Closeable {
    /**
     * A record that is ready to be written, until the next is asked for.
     *
     * @param content the uncompressed record with its trailer
     * @param guide the stored member that has its payload
     */
    public record Rebuilt(MemberRecipe.Source content, Bytes guide, MemberRecipe.@Nullable Alignment alignment) {}

    private final Closer closer = Closer.create();
    private final Store store;
    private final Archived copy;
    private final RecordReader reader;
    private final Originals originals;
    private @Nullable Bytes file;

    public SubmittedRecords(Holdings holdings, Archived copy) {
        this.store = holdings.store();
        this.copy = copy;
        this.reader = closer.register(new RecordReader(holdings.scratch()));
        this.originals = closer.register(new Originals(holdings));
    }

    /** For a caller that has the copy and its originals open already, and will close them. */
    public SubmittedRecords(Holdings holdings, Archived copy, Bytes file, Originals originals) {
        this.store = holdings.store();
        this.copy = copy;
        this.reader = closer.register(new RecordReader(holdings.scratch()));
        this.originals = originals;
        this.file = file;
    }

    /** The member that is stored for a row, once it has been checked. */
    public Bytes stored(Row row) throws IOException {
        if (file == null) {
            file = Bytes.of(
                    closer.register(store.open(copy.file().path(), row.offset(), RecordReader.WINDOW)),
                    RecordReader.WINDOW);
        }
        Optional<String> fault = RowCheck.fault(row, file, reader);
        if (fault.isPresent()) {
            throw new IOException(
                    "%s, offset %d: %s. Replace the file from another copy of the archive, or submit it again."
                            .formatted(store.describe(copy.file().path()), row.offset(), fault.get()),
                    new UndecodableException(fault.get()));
        }
        return row.memberIn(file);
    }

    /** Whether the stored member, once uncompressed, is the record as it was submitted. */
    public static boolean isUnchanged(Row row) {
        return row.revisit() == null && row.trailer() == null && row.was() == null;
    }

    public Rebuilt rebuild(Row row) throws IOException {
        return rebuild(row, row);
    }

    /** @param lending the row whose original is to give the payload. An erasure may have chosen another than the stored one */
    public Rebuilt rebuild(Row row, Row lending) throws IOException {
        Bytes member = stored(row);
        byte[] trailer = requireNonNullElse(row.trailer(), WarcRecord.TRAILER).getBytes(ISO_8859_1);
        WarcRecord record = reader.read(member);
        if (row.revisit() == null) {
            return new Rebuilt(
                    out -> {
                        if (row.was() != null) {
                            out.write(row.was().getBytes(ISO_8859_1));
                        } else {
                            out.write(record.header().bytes());
                            record.block().feed(out);
                        }
                        out.write(trailer);
                    },
                    member,
                    null);
        }
        Skeleton skeleton = row.revisit().undo().apply(record);
        Originals.Member lent = originals.member(lending);
        WarcRecord original = lent.read(store, reader);
        Payload payload = Payload.of(original);
        return new Rebuilt(
                out -> {
                    skeleton.flesh(payload, out);
                    out.write(trailer);
                },
                lent.bytes(),
                Skeleton.of(original, payload)
                        .map(guide -> new MemberRecipe.Alignment(guide, skeleton))
                        .orElse(null));
    }

    /** Writes a record with the very bytes that it had in the submitted file. */
    public void writeExactly(Row row, RecipeReader.@Nullable Entry entry, RecipeReader recipes, Sink out)
            throws IOException {
        if (entry == null) {
            stored(row).feed(out);
        } else if (entry.kind() == RecipeKind.PLAIN) {
            rebuild(row).content.feed(out);
        } else if (entry.kind() == RecipeKind.ENCODED) {
            Rebuilt record = rebuild(row);
            try {
                MemberRecipe.follow(entry.data(), record.content, record.guide, out);
            } catch (IOException e) {
                throw recipes.blamed(e);
            }
        } else {
            copy(entry, recipes, out);
        }
    }

    /** Writes the bytes that an entry holds. */
    static void copy(RecipeReader.Entry entry, RecipeReader recipes, Sink out) throws IOException {
        try {
            RecipeReader.feed(entry.data(), entry.size(), out);
        } catch (IOException e) {
            throw recipes.blamed(e);
        }
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}

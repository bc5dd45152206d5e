package org.warcline.archive.restore;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.recipe.Varints;

/** Writes a submission's file of recipes. The entries come in the order of their records. */
public final class RecipeWriter implements Closeable {
    static final String MAGIC = "Warcline recipes 1\n";

    /** Of uncompressed entries in one gzip member. */
    private static final int GROUP = 256 << 10;

    private final Store store;
    private final Draft draft;
    private final GzipWriter out;
    private long inGroup;
    private boolean hasEntries;

    public RecipeWriter(Store store) throws IOException {
        this.store = store;
        this.draft = store.draft();
        this.out = new GzipWriter(draft, GzipWriter.NORMAL);
        out.write(MAGIC.getBytes(ISO_8859_1));
    }

    public void add(RecipeKind kind, long ordinal, Bytes data) throws IOException {
        add(kind, ordinal, data.size(), data.stream());
    }

    /** Copies the entry that a reader is at. */
    public void copy(RecipeReader.Entry entry) throws IOException {
        add(entry.kind(), entry.ordinal(), entry.size(), entry.data());
    }

    private void add(RecipeKind kind, long ordinal, long size, InputStream data) throws IOException {
        if (inGroup > GROUP) {
            out.endMember();
            inGroup = 0;
        }
        Varints.write(kind.code, out);
        Varints.write(ordinal, out);
        Varints.write(size, out);
        RecipeReader.feed(data, size, out);
        inGroup += size + 3;
        hasEntries = true;
    }

    /** Whether the archive copy is the submitted file, so that nothing needs to be stored. */
    public boolean isEmpty() {
        return !hasEntries;
    }

    /** Ends the file, and gives the path that it is to have, which holds its hash. */
    public StoredFile finish(Accepted submission, Archived copy) throws IOException {
        add(RecipeKind.END, copy.records(), 0, InputStream.nullInputStream());
        out.endMember();
        return draft.as(Receipts.recipesPath(submission.id(), copy.generation(), draft.finish()));
    }

    /** The finished file. */
    public Draft draft() {
        return draft;
    }

    /** Ends the file and stores it. Null if there is nothing to store. */
    public @Nullable StoredFile publish(Accepted submission, Archived copy) throws IOException {
        if (isEmpty()) {
            return null;
        }
        StoredFile file = finish(submission, copy);
        store.publish(draft, file.path());
        return file;
    }

    @Override
    public void close() throws IOException {
        try (draft) {
            out.close();
        }
    }
}

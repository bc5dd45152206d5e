package org.warcline.archive.restore;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.io.ByteStreams;
import com.google.common.io.Closer;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.recipe.Varints;

/** Reads a submission's file of recipes, in step with its records. */
public final class RecipeReader implements Closeable {
    /** @param data valid until the next entry is asked for */
    public record Entry(RecipeKind kind, long ordinal, long size, InputStream data) {}

    private static final List<RecipeKind> BY_CODE = Stream.of(RecipeKind.values())
            .sorted(Comparator.comparingInt(kind -> kind.code))
            .toList();

    private final Closer closer = Closer.create();
    private final Store store;
    private final @Nullable StoredFile file;
    private @Nullable InputStream in;
    private @Nullable Entry current;
    private boolean isTaken = true;

    /** @param file null if the submission needs no recipe */
    public RecipeReader(Store store, @Nullable StoredFile file) {
        this.store = store;
        this.file = file;
    }

    /** The next entry for a record, or null once it has no more. What comes after the last record is for the next ordinal. */
    public @Nullable Entry next(long ordinal) throws IOException {
        if (file == null) {
            return null;
        }
        try {
            if (isTaken) {
                current = read(in == null ? open(file) : in);
                isTaken = false;
            }
            Entry entry = requireNonNull(current);
            if (entry.ordinal < ordinal) {
                throw new UndecodableException("its entries are out of order");
            }
            isTaken = entry.ordinal == ordinal && entry.kind != RecipeKind.END;
            return isTaken ? entry : null;
        } catch (NoSuchFileException missing) {
            throw new IOException(store.describe(file.path()) + " is missing. " + Restorer.REMEDY, missing);
        } catch (IOException e) {
            throw blamed(e);
        }
    }

    /** The error for a failure in following an entry. It names this file, unless the store is at fault. */
    public IOException blamed(IOException failure) {
        if (file == null
                || !(failure instanceof ZipException
                        || failure instanceof EOFException
                        || failure instanceof UndecodableException)) {
            return failure;
        }
        return new IOException(
                "%s cannot be used at record %d: %s. %s"
                        .formatted(
                                store.describe(file.path()),
                                current == null ? 0 : current.ordinal,
                                requireNonNullElse(failure.getMessage(), "it is cut short"),
                                Restorer.REMEDY),
                new UndecodableException(String.valueOf(failure.getMessage())));
    }

    private InputStream open(StoredFile stored) throws IOException {
        Bytes bytes = Bytes.of(closer.register(store.open(stored.path())));
        in = closer.register(new BufferedInputStream(new GZIPInputStream(bytes.stream(), 32 << 10)));
        if (!new String(in.readNBytes(RecipeWriter.MAGIC.length()), ISO_8859_1).equals(RecipeWriter.MAGIC)) {
            throw new UndecodableException("it does not begin as the recipes of this release do");
        }
        return in;
    }

    private Entry read(InputStream from) throws IOException {
        if (current != null) {
            ByteStreams.exhaust(current.data);
        }
        RecipeKind kind = BY_CODE.get((int) Varints.read(from, BY_CODE.size() - 1));
        long ordinal = Varints.read(from, Integer.MAX_VALUE);
        long size = Varints.read(from, Long.MAX_VALUE);
        if (kind == RecipeKind.END && from.read() >= 0) {
            // Reading on also has the last member's CRC checked.
            throw new UndecodableException("it goes on after its end");
        }
        return new Entry(kind, ordinal, size, ByteStreams.limit(from, size));
    }

    static void feed(InputStream data, long size, Sink out) throws IOException {
        byte[] piece = new byte[(int) Math.min(size, 64 << 10)];
        for (long left = size; left > 0; left -= piece.length) {
            int count = (int) Math.min(left, piece.length);
            ByteStreams.readFully(data, piece, 0, count);
            out.write(piece, 0, count);
        }
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}

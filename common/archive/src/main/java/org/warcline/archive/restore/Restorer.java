package org.warcline.archive.restore;

import static java.util.Objects.requireNonNull;

import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.HashCheckedStream;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.Decoder;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.compression.ZstdDecoder;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.Framing;
import org.warcline.warc.record.Digest;

/** Gives a submitted file back from the archive alone: byte for byte if it can, and else with the same content. */
public record Restorer(Holdings holdings) {
    static final String REMEDY =
            "Replace it from another copy of the archive, or submit the file again. restore --same-content does without it.";

    /** If this throws, what it has written must be discarded. */
    public void write(Accepted submission, OutputStream out) throws IOException {
        write(submission, out, true);
    }

    /** @param usesRecipes false for when those are damaged. The file may then be compressed otherwise */
    public void write(Accepted submission, OutputStream out, boolean usesRecipes) throws IOException {
        Store store = holdings.store();
        // Custody ends only after the release, so it is looked at first.
        try (RandomAccessInput inCustody = open(Stream.of(submission.inCustody().submitted()))) {
            Released released =
                    holdings.receipts().releasedWithAdditions(submission.id()).orElse(null);
            requireAllRecords(submission, released);
            Optional<String> original = released == null ? submission.original() : released.originalOf(submission);
            try (RandomAccessInput kept = inCustody == null ? open(original.stream()) : null) {
                RandomAccessInput file = inCustody != null ? inCustody : kept;
                if (file != null) {
                    StoredFile expected = new StoredFile(
                            original.orElse(submission.inCustody().submitted()), submission.size(), submission.id());
                    new HashCheckedStream(store, expected, Bytes.of(file).stream(), file.size()).transferTo(out);
                    return;
                }
            }
            if (usesRecipes && released != null && released.isRebuiltExactly(submission)) {
                writeExactly(submission, released, out);
                return;
            }
            if (usesRecipes && released != null && original.isPresent()) {
                throw new IOException(
                        store.describe(original.get())
                                + " is missing. Replace it from another copy of the archive, or submit the file again.",
                        new NoSuchFileException(original.get()));
            }
            Archived copy = holdings.receipts().latestCopy(submission.id()).orElse(null);
            if (submission.shell() && released != null) {
                throw new NotRestorableException(
                        "A package cannot be put together without its recipes. export gives its records.");
            }
            if (copy == null || !submission.framing().reversible()) {
                throw Failures.missing(store, original.orElse(Receipts.releasedPath(submission.id())));
            }
            writeContent(submission, copy, out);
        }
    }

    private static boolean isPlain(Accepted submission) {
        return submission.framing().container() == Container.PLAIN;
    }

    private void requireAllRecords(Accepted submission, @Nullable Released released) throws IOException {
        if (released == null || !released.hasLostRecords()) {
            return;
        }
        String copy = released.copy().file().path();
        throw new NotRestorableException(
                holdings.adopted().isOutside(copy)
                        ? "%s of its records have been erased, and the adopted file %s still holds them. export gives what is left."
                                .formatted(released.erased(), submission.name())
                        : "%s of its records have been erased. What is left is in %s, and export gives it as a file that stands alone."
                                .formatted(released.erased(), copy));
    }

    /** The submitted file itself, if it is in custody or in originals/. The caller closes it. */
    public @Nullable RandomAccessInput asItCame(Accepted submission) throws IOException {
        return open(Stream.concat(Stream.of(submission.inCustody().submitted()), submission.original().stream()));
    }

    private @Nullable RandomAccessInput open(Stream<String> places) throws IOException {
        for (String path : places.toList()) {
            try {
                return holdings.store().open(path);
            } catch (NoSuchFileException absent) {
                // It may be in the next place.
            }
        }
        return null;
    }

    private void writeExactly(Accepted submission, Released released, OutputStream target) throws IOException {
        MessageDigest digest = Digest.start(Digest.SHA_256);
        Sink out = (bytes, offset, length) -> {
            digest.update(bytes, offset, length);
            target.write(bytes, offset, length);
        };
        if (isPlain(submission)) {
            writeRecords(released.copy(), out, null);
        } else {
            followRecipes(released, out);
        }
        if (!Digest.of(digest).hex().equals(submission.id())) {
            throw new IOException(
                    "what the archive gives back does not have the SHA-256 taken on arrival. Run verify.",
                    new UndecodableException("the restored file does not have its SHA-256"));
        }
    }

    private void followRecipes(Released released, Sink out) throws IOException {
        Archived copy = released.copy();
        try (RecordTable table = new RecordTable(holdings, copy.table().path());
                SubmittedRecords records = new SubmittedRecords(holdings, copy);
                RecipeReader recipes = new RecipeReader(holdings.store(), released.recipes())) {
            for (long ordinal = 0; ordinal <= copy.records(); ordinal++) {
                RecipeReader.Entry entry = recipes.next(ordinal);
                for (; entry != null && entry.kind() == RecipeKind.BEFORE; entry = recipes.next(ordinal)) {
                    SubmittedRecords.copy(entry, recipes, out);
                }
                Row row = table.next();
                if (row != null) {
                    records.writeExactly(row, entry, recipes, out);
                }
            }
        }
    }

    private void writeContent(Accepted submission, Archived copy, OutputStream out) throws IOException {
        switch (submission.framing().container()) {
            case GZIP -> {
                try (GzipWriter members = new GzipWriter(out::write, GzipWriter.NORMAL)) {
                    writeRecords(copy, members, members);
                }
            }
            case ZSTD -> {
                try (ZstdOutputStreamNoFinalizer frame = new ZstdOutputStreamNoFinalizer(keptOpen(out))) {
                    writeRecords(copy, frame.setChecksum(true)::write, null);
                }
            }
            case PLAIN, WACZ -> writeRecords(copy, out::write, null);
        }
    }

    private static OutputStream keptOpen(OutputStream target) {
        return new BufferedOutputStream(target) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
    }

    /** If there is a writer of members, the sink is that writer. */
    private void writeRecords(Archived copy, Sink out, @Nullable GzipWriter members) throws IOException {
        try (SubmittedRecords records = new SubmittedRecords(holdings, copy)) {
            RecordTable.each(holdings, copy, row -> {
                if (members != null && SubmittedRecords.isUnchanged(row)) {
                    members.copy(records.stored(row));
                    return;
                }
                records.rebuild(row).content().feed(out);
                if (members != null) {
                    members.endMember();
                }
            });
        }
    }

    /** Whether a file is the submission, byte for byte. */
    public static boolean isExact(Accepted submission, Path restored) throws IOException {
        return Digest.of(Digest.SHA_256, restored).hex().equals(submission.id());
    }

    /** Whether a file is the submission: once uncompressed if its records make up that, else byte for byte. */
    public static boolean proves(Accepted submission, Path restored) throws IOException {
        Framing framing = submission.framing();
        try {
            return (framing.reversible() && !isPlain(submission))
                    ? uncompressedSha256(framing.container(), restored).equals(framing.uncompressedSha256())
                    : isExact(submission, restored);
        } catch (UndecodableException damaged) {
            return false;
        }
    }

    private static String uncompressedSha256(Container container, Path restored) throws IOException {
        MessageDigest digest = Digest.start(Digest.SHA_256);
        try (RandomAccessInput input = RandomAccessInput.open(restored);
                Decoder decoder = container == Container.ZSTD ? new ZstdDecoder() : new GzipDecoder();
                Spool spool = new Spool(
                        new Scratch(requireNonNull(restored.toAbsolutePath().getParent())))) {
            Bytes file = Bytes.of(input, RecordReader.WINDOW);
            for (long at = 0; at < file.size(); spool.clear()) {
                at = decoder.decode(file, at, spool, Decoder.Limit.NONE);
                spool.bytes().feed(digest::update);
            }
        }
        return Digest.of(digest).hex();
    }
}

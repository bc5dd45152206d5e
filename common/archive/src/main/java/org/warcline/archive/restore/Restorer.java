package org.warcline.archive.restore;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.copy.RowCheck;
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
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcRecord;

/** Gives a submitted file back, compressed the way it came, from the archive alone. */
public record Restorer(Holdings holdings) {
    public void write(Accepted submission, OutputStream out) throws IOException {
        Store store = holdings.store();
        Released released = holdings.receipts().released(submission.id()).orElse(null);
        if (released != null && released.hasLostRecords()) {
            throw new RefusedException(
                    "%s of its records have been erased. What is left is in %s, and export gives it as a file that stands alone."
                            .formatted(released.erased(), released.copy().file().path()));
        }
        try (RandomAccessInput file = asItCame(submission)) {
            if (file != null) {
                StoredFile expected = new StoredFile(
                        submission.original().orElse(submission.inCustody().submitted()),
                        submission.size(),
                        submission.id());
                new HashCheckedStream(store, expected, Bytes.of(file).stream(), file.size()).transferTo(out);
                return;
            }
        }
        String needed = submission.original().orElse(Receipts.releasedPath(submission.id()));
        Archived copy = holdings.receipts()
                .latestCopy(submission.id())
                .filter(any -> submission.framing().reversible())
                .orElseThrow(() -> new IOException(
                        store.describe(needed) + " is missing. Replace it from another copy of the archive."));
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

    /** The submitted file itself, if it is in custody or in originals/. The caller closes it. */
    public @Nullable RandomAccessInput asItCame(Accepted submission) throws IOException {
        for (String path : Stream.concat(Stream.of(submission.inCustody().submitted()), submission.original().stream())
                .toList()) {
            try {
                return holdings.store().open(path);
            } catch (NoSuchFileException absent) {
                // It may be in the next place.
            }
        }
        return null;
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
        try (RandomAccessInput input = holdings.store().open(copy.file().path());
                RecordTable table = new RecordTable(holdings, copy.table().path());
                RecordReader reader = new RecordReader(holdings.scratch());
                Originals originals = new Originals(holdings)) {
            Bytes file = Bytes.of(input, RecordReader.WINDOW);
            for (Row row; (row = table.next()) != null; ) {
                Optional<String> fault = RowCheck.fault(row, file, reader);
                if (fault.isPresent()) {
                    throw new IOException("%s, offset %d: %s. Replace the file from another copy of the archive."
                            .formatted(holdings.store().describe(copy.file().path()), row.offset(), fault.get()));
                }
                if (members != null && row.revisit() == null && row.trailer() == null && row.was() == null) {
                    members.copy(row.memberIn(file));
                    continue;
                }
                WarcRecord record = reader.read(row.memberIn(file));
                if (row.was() != null) {
                    out.write(row.was().getBytes(ISO_8859_1));
                } else if (row.revisit() == null) {
                    out.write(record.header().bytes());
                    record.block().feed(out);
                } else {
                    originals.restore(row, record, reader, out);
                }
                out.write(requireNonNullElse(row.trailer(), WarcRecord.TRAILER).getBytes(ISO_8859_1));
                if (members != null) {
                    members.endMember();
                }
            }
        }
    }

    /** Whether a file is the submission: byte for byte if the archive keeps it so, else once uncompressed. */
    public static boolean proves(Accepted submission, Path restored) throws IOException {
        try {
            return sha256(submission, restored)
                    .equals(
                            submission.framing().reversible()
                                    ? submission.framing().uncompressedSha256()
                                    : submission.id());
        } catch (UndecodableException damaged) {
            return false;
        }
    }

    private static String sha256(Accepted submission, Path restored) throws IOException {
        MessageDigest digest = Digest.start(Digest.SHA_256);
        Container container =
                submission.framing().reversible() ? submission.framing().container() : Container.PLAIN;
        try (RandomAccessInput input = RandomAccessInput.open(restored);
                Decoder decoder = container == Container.ZSTD ? new ZstdDecoder() : new GzipDecoder();
                Spool spool = new Spool(
                        new Scratch(requireNonNull(restored.toAbsolutePath().getParent())))) {
            Bytes file = Bytes.of(input, RecordReader.WINDOW);
            if (container == Container.PLAIN) {
                file.feed(digest::update);
            }
            for (long at = 0; container != Container.PLAIN && at < file.size(); spool.clear()) {
                at = decoder.decode(file, at, spool, Decoder.Limit.NONE);
                spool.bytes().feed(digest::update);
            }
        }
        return Digest.of(digest).hex();
    }
}

package org.warcline.ingest.submission;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Striped;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptedFiles;
import org.warcline.archive.adopted.BlockChecksums;
import org.warcline.archive.adopted.ExternalFiles;
import org.warcline.archive.adopted.FileMap;
import org.warcline.archive.adopted.FileMapWriter;
import org.warcline.archive.adopted.MapPiece;
import org.warcline.archive.copy.Copies;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.Framer;
import org.warcline.warc.framing.Framing;
import org.warcline.warc.framing.Handoff;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;

/** Reads a file that is to stay where it is, and gives it a record table, maps and a receipt. */
public final class AdoptionReceiver {
    private static final int WINDOW = 4 << 20;

    /** Two locations may hold the same bytes. */
    private final Striped<Lock> byId = Striped.lock(64);

    private final long sizeLimit;
    private final Clock clock;

    public AdoptionReceiver(long sizeLimit, Clock clock) {
        this.sizeLimit = sizeLimit;
        this.clock = clock;
    }

    /** @param known whether the collection had these bytes already */
    public record Result(Accepted submission, boolean known) {}

    /**
     * @param offered its source is the location
     * @param expectedId the ID that the location had when it was adopted before, if it was
     */
    public Result adopt(Holdings holdings, OfferedFile offered, boolean lends, @Nullable String expectedId)
            throws IOException {
        String location = requireNonNull(offered.source());
        ExternalFiles outside = holdings.adopted().outside();
        long since = holdings.log().last();
        Instant modified = outside.modified(location);
        Path download = S3Endpoint.isLocation(location) ? holdings.scratch().newPath() : null;
        try (RandomAccessInput input = outside.open(location, 0, WINDOW);
                OutputStream copy =
                        download == null ? OutputStream.nullOutputStream() : Files.newOutputStream(download)) {
            if (input.size() > sizeLimit) {
                throw RefusedException.tooLarge(sizeLimit);
            }
            MessageDigest sha256 = Digest.start(Digest.SHA_256);
            BlockChecksums blocks = new BlockChecksums();
            Bytes.of(input, WINDOW).feed((bytes, offset, length) -> {
                sha256.update(bytes, offset, length);
                blocks.write(bytes, offset, length);
                copy.write(bytes, offset, length);
            });
            Digest id = Digest.of(sha256);
            Path file = download == null ? Path.of(location) : download;
            Digest.require(id.equals(offered.checksum()) ? null : offered.checksum(), file);
            if (expectedId != null && !expectedId.equals(id.hex())) {
                throw new RefusedException(
                        "it has changed since it was adopted as submission %s. Put it back as it was, or withdraw that submission and adopt it again."
                                .formatted(expectedId.substring(0, Accepted.SHORTEST_ID)));
            }
            Reading reading = new Reading(
                    holdings,
                    id.hex(),
                    file,
                    new FileMap.Source(location, input.size(), since),
                    blocks.finish(),
                    modified);
            Lock lock = byId.get(id.hex());
            lock.lock();
            try {
                return receive(reading, offered, lends);
            } finally {
                lock.unlock();
            }
        } finally {
            if (download != null) {
                Files.deleteIfExists(download);
            }
        }
    }

    /** @param file the adopted file, or a download of it */
    private record Reading(
            Holdings holdings, String id, Path file, FileMap.Source source, Bytes checksums, Instant modified) {
        FileMapWriter newMap() {
            return new FileMapWriter(source, checksums, holdings.scratch());
        }
    }

    private Result receive(Reading reading, OfferedFile offered, boolean lends) throws IOException {
        Holdings holdings = reading.holdings;
        TakedownCheck.requireNotWithdrawing(holdings.currentRules().takedowns(), reading.id);
        Accepted known = holdings.receipts().acceptedUnlessNew(reading.id).orElse(null);
        if (known != null && !lacksMaps(holdings, known)) {
            return new Result(known, true);
        }
        try (RandomAccessInput input = RandomAccessInput.open(reading.file);
                FileMapWriter map = reading.newMap();
                AdoptedLayout layout = new AdoptedLayout(Bytes.of(input), map, holdings.scratch());
                IncomingWriter writer = new IncomingWriter(holdings, Bytes.of(input), layout)) {
            Framing framing;
            try (Handoff handoff = new Handoff(writer)) {
                framing = new Framer(reading.id, holdings.scratch(), sizeLimit, handoff).frame(reading.file);
                handoff.finish();
            }
            writer.finish();
            layout.requireReadableByRecord(framing, writer.findings());
            if (!holdings.adopted()
                    .outside()
                    .modified(reading.source.location())
                    .equals(reading.modified)) {
                throw new RefusedException("it changed while it was being read. Adopt it when it is finished.");
            }
            FileMap copy = map.finish();
            if (known != null) {
                publishMaps(reading, known, copy);
                return new Result(known, true);
            }
            Custody incoming = Custody.begin(reading.id);
            try {
                writer.publish(incoming);
                Rules rules = holdings.currentRules();
                TakedownCheck.requireAllowed(holdings, rules.takedowns(), incoming, framing, Bytes.of(input));
                holdings.createAgain(rules);
                return acknowledge(
                        reading,
                        accepted(reading, offered, incoming, rules, framing, writer, adoption(reading, copy, lends)),
                        copy);
            } catch (IOException | RuntimeException e) {
                if (!holdings.store().exists(Receipts.acceptedPath(reading.id))) {
                    FirstReceiptWriter.discard(holdings, incoming, e);
                }
                throw e;
            }
        }
    }

    /** Only the first generation's can be made again. */
    public static boolean lacksMaps(Holdings holdings, Accepted known) throws IOException {
        return known.adoption() != null
                && holdings.receipts()
                                .latestCopy(known.id())
                                .map(Archived::generation)
                                .orElse(1)
                        == 1
                && !holdings.store().exists(Copies.path(known, 1));
    }

    private static Accepted.Adoption adoption(Reading reading, FileMap copy, boolean lends) throws IOException {
        if (copy.isIdentity()) {
            return new Accepted.Adoption(lends, reading.source.size(), reading.id);
        }
        try (RandomAccessInput whole = copy.over(
                RandomAccessInput.open(reading.file), reading.holdings.scratch().limit())) {
            return new Accepted.Adoption(
                    lends,
                    whole.size(),
                    Digest.of(Digest.SHA_256, Bytes.of(whole, WINDOW)).hex());
        }
    }

    private Accepted accepted(
            Reading reading,
            OfferedFile offered,
            Custody incoming,
            Rules rules,
            Framing framing,
            IncomingWriter writer,
            Accepted.Adoption adoption) {
        return new Accepted(
                reading.id,
                offered.name(),
                reading.source.size(),
                WarcDate.of(clock.instant()),
                incoming.name(),
                rules.last(),
                offered.derive() && rules.settings().derive(),
                // Only an uncompressed file, or one that is its own copy, comes back out of that.
                !adoption.sha256().equals(reading.id) && framing.container() != Container.PLAIN,
                framing,
                writer.types(),
                writer.segments(),
                writer.findings(),
                offered.source(),
                offered.suppliedChecksum(),
                false,
                Facts.VERSION,
                writer.newest(),
                adoption,
                null);
    }

    private static Result acknowledge(Reading reading, Accepted offered, FileMap copy) throws IOException {
        Holdings holdings = reading.holdings;
        publishMaps(reading, offered, copy);
        if (FirstReceiptWriter.store(holdings, offered)) {
            return new Result(offered, false);
        }
        offered.inCustody().end(holdings.store());
        Accepted winner = holdings.receipts().accepted(offered.id()).orElseThrow();
        if (!winner.stem().equals(offered.stem())) {
            holdings.adopted().removeMap(Copies.path(offered, 1));
            holdings.adopted().removeMap(offered.originalPath());
        }
        return new Result(winner, true);
    }

    /** The copy's goes last, because its presence says that both are there. */
    private static void publishMaps(Reading reading, Accepted submission, FileMap copy) throws IOException {
        if (submission.original().isPresent()) {
            try (FileMapWriter whole = reading.newMap()) {
                whole.copy(new MapPiece.Range(0, reading.source.size()));
                replace(reading.holdings.adopted(), whole.finish(), submission.originalPath());
            }
        }
        replace(reading.holdings.adopted(), copy, Copies.path(submission, 1));
    }

    /** A try that was killed may have left one, with another location. */
    private static void replace(AdoptedFiles adopted, FileMap map, String path) throws IOException {
        if (!adopted.publish(map, path)) {
            adopted.removeMap(path);
            adopted.publish(map, path);
        }
    }
}

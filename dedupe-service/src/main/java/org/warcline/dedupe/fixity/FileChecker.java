package org.warcline.dedupe.fixity;

import com.google.common.util.concurrent.RateLimiter;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.security.MessageDigest;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.PremisObject;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.record.Digest;

/** Reads a stored file at a limited rate, compares its SHA-256 with the log's, and reports a difference in status. */
final class FileChecker {
    private static final Logger LOG = LoggerFactory.getLogger(FileChecker.class);

    private final Metrics metrics;
    private final RateLimiter bytes;

    FileChecker(Metrics metrics, long bytesPerSecond) {
        this.metrics = metrics;
        this.bytes = RateLimiter.create((double) bytesPerSecond);
    }

    /** @param entry the log entry that has its hash */
    PremisEvent check(Holdings holdings, StoredFile logged, long entry) throws IOException {
        String found = fault(holdings, logged);
        // It may have been erased, withdrawn or replaced meanwhile.
        String fault = found == null || RemovedFiles.of(holdings.log()).include(logged.path(), entry) ? null : found;
        if (fault == null) {
            new Concerns(holdings).settle(Concern.FIXITY, logged.path());
        } else {
            LOG.warn("{} has failed its fixity check. {}", holdings.store().describe(logged.path()), fault);
            new Concerns(holdings)
                    .raiseUnlessKnown(
                            Concern.FIXITY,
                            logged.path(),
                            fault + " Mend it with verify --repair-from, or submit its file again.");
        }
        return new PremisEvent(
                PremisEvent.Type.FIXITY_CHECK,
                fault == null ? PremisEvent.Outcome.SUCCESS : PremisEvent.Outcome.FAIL,
                "Compared the SHA-256 of " + logged.path() + " with the log's.",
                Stream.ofNullable(fault).toList(),
                PremisObject.of(logged),
                List.of(),
                List.of());
    }

    /** Null if the file is sound. */
    private @Nullable String fault(Holdings holdings, StoredFile logged) throws IOException {
        try {
            String found = sha256(holdings.store(), logged.path());
            return found.equals(logged.sha256())
                    ? null
                    : "Its SHA-256 is " + found + ", and the log has " + logged.sha256() + ".";
        } catch (NoSuchFileException missing) {
            return "It is missing.";
        } catch (IOException e) {
            if (!holdings.store().blamesFile(e)) {
                throw e;
            }
            return "It cannot be read: " + Failures.describe(e) + ".";
        }
    }

    private String sha256(Store store, String path) throws IOException {
        MessageDigest digest = Digest.start(Digest.SHA_256);
        try (RandomAccessInput file = store.open(path)) {
            Bytes.of(file).feed((piece, offset, length) -> {
                bytes.acquire(length);
                digest.update(piece, offset, length);
                metrics.add(CounterName.FIXITY_BYTES, length);
            });
            return Digest.of(digest).hex();
        }
    }
}

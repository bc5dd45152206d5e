package org.warcline.platform.streaming;

import com.google.common.collect.Maps;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.Closeable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.warcline.api.text.HumanFormat;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.settings.Settings;

/** What all the replies of a process may hold between them, so that no number of readers can fill its heap or disk. */
public final class ReplyLimits {
    /** Replies that can stay open for long. Each kind is counted by itself, and all count as downloads too. */
    public enum Kind {
        /** A stored file or a capture, which needs a few small buffers. */
        DOWNLOAD("downloads"),
        /** What a thread writes as it goes, such as index lines. */
        LISTING("long listings"),
        /** A restored file or a decoded body, which can need megabytes. */
        DECODING("restores and decoded bodies"),
        EXPORT("exports");

        private final String plural;

        Kind(String plural) {
            this.plural = plural;
        }

        /** An export selects its captures, and may fill a scratch file, before it sends anything. */
        boolean isCostlyFromStart() {
            return this == EXPORT;
        }
    }

    /** Disk that a reply could do without is given only while so small a part of the limit is in use. */
    private static final int SPARE_PART = 10;

    private final Map<Kind, Semaphore> open;
    private final long mostMemory;
    private final long mostDisk;
    private final LongSupplier roomOnDisk;
    private final AtomicLong memory = new AtomicLong();
    private final AtomicLong disk = new AtomicLong();

    /** @param roomOnDisk the room on the disk that scratch files are written to */
    ReplyLimits(long heap, int exports, long mostDisk, LongSupplier roomOnDisk) {
        this.open = Maps.toMap(
                List.of(Kind.values()),
                kind -> new Semaphore(
                        switch (kind) {
                            case DOWNLOAD -> share(heap, 512 << 10);
                            case LISTING -> share(heap, 8 << 20);
                            case DECODING -> share(heap, 64 << 20);
                            case EXPORT -> exports;
                        }));
        this.mostMemory = heap / 8;
        this.mostDisk = mostDisk;
        this.roomOnDisk = roomOnDisk;
    }

    static ReplyLimits of(Settings settings) {
        Path work = settings.work();
        return new ReplyLimits(
                Runtime.getRuntime().maxMemory(),
                settings.replies().maxExports(),
                settings.replies().maxScratch(),
                () -> work.toFile().getUsableSpace());
    }

    private static int share(long heap, int each) {
        return (int) Math.max(2, Math.min(heap / each, 100_000));
    }

    /** Counts a reply as open until the result is closed. */
    Closeable admit(Kind kind) {
        Semaphore places = Objects.requireNonNull(open.get(kind));
        if (!places.tryAcquire()) {
            throw new RetryLaterException(
                    "The server is sending as many %s as %s allows. Try again shortly."
                            .formatted(kind.plural, kind == Kind.EXPORT ? "replies.max-exports" : "its heap"),
                    Duration.ofSeconds(5));
        }
        AtomicBoolean closed = new AtomicBoolean();
        return () -> places.release(closed.getAndSet(true) ? 0 : 1);
    }

    boolean tryMemory(long size) {
        return tryAdd(memory, size, mostMemory);
    }

    void freeMemory(long size) {
        memory.addAndGet(-size);
    }

    boolean tryDisk(long size) {
        return tryAdd(disk, size, allowedDisk() / SPARE_PART);
    }

    void takeDisk(long size) {
        long allowed = allowedDisk();
        if (size > 0 && !tryAdd(disk, size, allowed)) {
            throw new HttpStatusException(
                    HttpStatus.INSUFFICIENT_STORAGE,
                    "This answer needs more scratch space than is left of the %s that all answers share. Ask for less or ask later, export WARC instead of WACZ, or %s."
                            .formatted(
                                    HumanFormat.size(allowed),
                                    allowed == mostDisk
                                            ? "raise replies.max-scratch"
                                            : "make room on the disk of work/"));
        }
    }

    void freeDisk(long size) {
        disk.addAndGet(-size);
    }

    /** The index lives on the same disk, so replies never take more than half of the room that it would have. */
    private long allowedDisk() {
        return Math.min(mostDisk, (roomOnDisk.getAsLong() + disk.get()) / 2);
    }

    private static boolean tryAdd(AtomicLong used, long size, long most) {
        return used.getAndUpdate(before -> before + size <= most ? before + size : before) + size <= most;
    }
}

package org.warcline.archive.store;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.RandomAccessInput;
import software.amazon.awssdk.core.ResponseBytes;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;

/** Reads an object by ranges. Reads that follow or lie near each other share a request, which grows while they do. */
final class S3Input implements RandomAccessInput {
    private static final int SMALLEST = 64 << 10;
    private static final int LARGEST = 4 << 20;
    private static final int KEPT = 6 << 20;
    private static final int NO_SUCH_RANGE = 416;

    private static final class Extent {
        final long start;
        final int length;

        /** Null if it is so large that the bucket's {@link ReadAhead} keeps it. */
        final byte @Nullable [] own;

        Extent(long start, byte[] bytes) {
            this.start = start;
            this.length = bytes.length;
            this.own = length <= SMALLEST ? bytes : null;
        }

        long end() {
            return start + length;
        }
    }

    private final S3Bucket bucket;
    private final String key;
    private final Deque<Extent> extents = new ArrayDeque<>();
    private long size;
    private @Nullable String version;

    /** The first request gives the size, and the whole of a small file. */
    S3Input(S3Bucket bucket, String key) throws IOException {
        this(bucket, key, 0, SMALLEST);
    }

    /** If the object ends before that position, its size is taken to be 0. */
    S3Input(S3Bucket bucket, String key, long position, long length) throws IOException {
        this.bucket = bucket;
        this.key = key;
        try {
            fetchWithinBudget(position, Math.max(length, SMALLEST));
        } catch (S3Bucket.StatusException e) {
            if (e.status != NO_SUCH_RANGE) {
                throw e;
            }
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public synchronized void readFully(long position, byte[] into, int offset, int length) throws IOException {
        if (position + length > size) {
            throw new EOFException("%s ends at byte %d, before byte %d. Restore it from a complete copy."
                    .formatted(bucket.describe(key), size, position + length));
        }
        for (int done = 0; done < length; ) {
            ByteBuffer bytes = reach(position + done, length - done);
            int count = Math.min(length - done, bytes.remaining());
            bytes.get(into, offset + done, count);
            done += count;
        }
    }

    /** The bytes from a position to the end of the extent that has it. */
    private ByteBuffer reach(long position, int wanted) throws IOException {
        long length = Math.max(wanted, SMALLEST);
        for (Extent extent : extents) {
            boolean isNear = position >= extent.start && position - extent.end() < SMALLEST;
            byte[] bytes = !isNear
                    ? null
                    : extent.own != null ? extent.own : bucket.readAhead().find(extent);
            if (bytes != null && position < extent.end()) {
                return ByteBuffer.wrap(bytes).position((int) (position - extent.start));
            } else if (bytes != null) {
                length = Math.max(length, 2L * extent.length);
            }
        }
        return fetchWithinBudget(position, length);
    }

    private ByteBuffer fetchWithinBudget(long position, long length) throws IOException {
        int ahead = (int) Math.min(length, LARGEST);
        if (ahead <= SMALLEST || !bucket.readAhead().mayFetch(ahead)) {
            return fetch(position, SMALLEST);
        }
        try {
            return fetch(position, ahead);
        } finally {
            bucket.readAhead().fetched(ahead);
        }
    }

    private ByteBuffer fetch(long position, long length) throws IOException {
        // A crawler's object can be replaced while it is read.
        ResponseBytes<GetObjectResponse> reply = bucket.send(
                key,
                s3 -> s3.getObjectAsBytes(get -> get.bucket(bucket.name())
                        .key(key)
                        .ifMatch(version)
                        .range("bytes=" + position + "-" + (position + length - 1))));
        String range = reply.response().contentRange();
        byte[] bytes = reply.asByteArrayUnsafe();
        Extent extent = new Extent(range == null ? 0 : position, bytes);
        version = reply.response().eTag();
        size = range == null ? extent.end() : Long.parseLong(range.substring(range.indexOf('/') + 1));
        if (extent.end() < Math.min(size, position + length)) {
            throw new IOException(bucket.describe(key) + ": S3 sent fewer bytes than were asked for");
        }
        extents.addFirst(extent);
        if (extent.own == null) {
            bucket.readAhead().keep(extent, bytes);
        }
        while (extents.size() > 1
                && (extents.size() > 4
                        || extents.stream().mapToLong(kept -> kept.length).sum() > KEPT)) {
            bucket.readAhead().drop(extents.removeLast());
        }
        return ByteBuffer.wrap(bytes).position((int) (position - extent.start));
    }

    @Override
    public synchronized void close() {
        extents.forEach(bucket.readAhead()::drop);
        extents.clear();
    }
}

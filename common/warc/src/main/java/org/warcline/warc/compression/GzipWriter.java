package org.warcline.warc.compression;

import com.fulcrumgenomics.jlibdeflate.LibdeflateCompressor;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.record.WarcRecord;

/** Writes gzip members one after another: write the content, then call {@link #endMember}. */
public final class GzipWriter implements Sink, Closeable {
    public static final int FAST = 1;
    public static final int NORMAL = 6;

    private static final int LARGEST_WHOLE = 2 << 20;
    private static final byte[] HEADER = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, (byte) 0xff};

    /** Where a member lies among all that this writer wrote, and the CRC-32C of its compressed bytes. */
    public record Member(long offset, long length, String checksum) {}

    private final Sink out;
    private final @Nullable LibdeflateCompressor whole;
    private final Deflater streaming;
    private final CRC32 contentCrc = new CRC32();
    private final CRC32C memberCrc = new CRC32C();
    private byte[] pending = new byte[8192];
    private byte[] compressed = new byte[16384];
    private int pendingSize;
    private boolean isStreaming;
    private long memberStart;
    private long position;

    public GzipWriter(Sink out, int level) {
        this.out = out;
        this.whole = Libdeflate.AVAILABLE ? new LibdeflateCompressor(level) : null;
        this.streaming = new Deflater(level, true);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (isStreaming || length > LARGEST_WHOLE - pendingSize) {
            startStreaming();
            deflate(bytes, offset, length);
            return;
        }
        if (pendingSize + length > pending.length) {
            pending = Arrays.copyOf(pending, Math.max(pendingSize + length, 2 * pending.length));
        }
        System.arraycopy(bytes, offset, pending, pendingSize, length);
        pendingSize += length;
    }

    public Member endMember() throws IOException {
        if (whole != null && !isStreaming) {
            int bound = whole.gzipCompressBound(pendingSize);
            if (compressed.length < bound) {
                compressed = new byte[Math.max(bound, 2 * compressed.length)];
            }
            emit(compressed, 0, whole.gzipCompress(pending, 0, pendingSize, compressed, 0, compressed.length));
            pendingSize = 0;
        } else {
            finishStreaming();
        }
        return ended();
    }

    /** Adds a record as a member of its own. */
    public Member member(WarcRecord record) throws IOException {
        record.feed(this);
        return endMember();
    }

    /** Adds a member that is compressed already. */
    public Member copy(Bytes member) throws IOException {
        member.feed(this::emit);
        return ended();
    }

    private Member ended() {
        Member member =
                new Member(memberStart, position - memberStart, HexFormat.of().toHexDigits((int) memberCrc.getValue()));
        memberCrc.reset();
        memberStart = position;
        return member;
    }

    private void startStreaming() throws IOException {
        if (!isStreaming) {
            isStreaming = true;
            emit(HEADER, 0, HEADER.length);
            deflate(pending, 0, pendingSize);
            pendingSize = 0;
        }
    }

    private void deflate(byte[] bytes, int offset, int length) throws IOException {
        contentCrc.update(bytes, offset, length);
        streaming.setInput(bytes, offset, length);
        while (!streaming.needsInput()) {
            emit(compressed, 0, streaming.deflate(compressed));
        }
    }

    private void finishStreaming() throws IOException {
        startStreaming();
        streaming.finish();
        while (!streaming.finished()) {
            emit(compressed, 0, streaming.deflate(compressed));
        }
        ByteBuffer trailer = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
        trailer.putInt((int) contentCrc.getValue()).putInt((int) streaming.getBytesRead());
        emit(trailer.array(), 0, 8);
        streaming.reset();
        contentCrc.reset();
        isStreaming = false;
    }

    private void emit(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        memberCrc.update(bytes, offset, length);
        position += length;
    }

    /** Frees the compressors. The sink stays open. */
    @Override
    public void close() {
        streaming.end();
        if (whole != null) {
            whole.close();
        }
    }
}

package org.warcline.convert.workers.protocol;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.warcline.archive.json.Json;
import org.warcline.warc.bytes.Sink;

/** The frames that go between the service and a worker process: a kind, a length, and that many bytes. */
public final class WorkerProtocol {
    static final int PIECE = 256 << 10;

    public enum Kind {
        /** A {@link WorkerRequest} or a {@link WorkerReply}, as JSON. */
        MESSAGE,
        /** A piece of a payload or of a result. */
        BYTES,
        /** The result so far is whole, and another may follow. */
        END_OF_RESULT
    }

    /** Bytes on the line that are no frame, which is how a crashing JVM's report looks. */
    static final class GarbledException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private static final int LARGEST_FRAME = 48 << 20;

    private final DataInputStream in;
    private final DataOutputStream out;
    private final byte[] piece = new byte[PIECE];
    private int length;

    public WorkerProtocol(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in, 64 << 10));
        this.out = new DataOutputStream(new BufferedOutputStream(out, 64 << 10));
    }

    public void write(Kind kind, byte[] bytes, int offset, int count) throws IOException {
        out.writeChar(kind.name().charAt(0));
        out.writeInt(count);
        out.write(bytes, offset, count);
    }

    public void send(Object message) throws IOException {
        byte[] json = Json.compact(message);
        write(Kind.MESSAGE, json, 0, json.length);
        out.flush();
    }

    /** Begins the next frame, which {@link #copyTo} or {@link #message} then takes. */
    public Kind next() throws IOException {
        char letter = in.readChar();
        length = in.readInt();
        for (Kind kind : Kind.values()) {
            if (kind.name().charAt(0) == letter && length >= 0 && (length <= LARGEST_FRAME || kind == Kind.BYTES)) {
                return kind;
            }
        }
        throw new GarbledException();
    }

    public int length() {
        return length;
    }

    public void copyTo(Sink sink) throws IOException {
        for (int left = length; left > 0; left -= PIECE) {
            in.readFully(piece, 0, Math.min(left, PIECE));
            sink.write(piece, 0, Math.min(left, PIECE));
        }
    }

    public <T> T message(Class<T> type) throws IOException {
        byte[] json = new byte[length];
        in.readFully(json);
        return Json.MAPPER.readValue(json, type);
    }
}

package org.warcline.convert.workers.protocol;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;

/** Holds the results of one rule until it is known that all of them are good. */
public final class ResultBuffer implements ResultSink, Closeable {
    private final Spool spool;
    private final List<Long> ends = new ArrayList<>();

    public ResultBuffer(Scratch scratch) {
        this.spool = new Spool(scratch);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        spool.write(bytes, offset, length);
    }

    @Override
    public void endResult() {
        ends.add(spool.size());
    }

    /** They are valid until this is used again. */
    public List<Bytes> all() throws IOException {
        Bytes bytes = spool.bytes();
        return IntStream.range(0, ends.size())
                .mapToObj(i -> bytes.slice(i == 0 ? 0 : ends.get(i - 1), ends.get(i)))
                .toList();
    }

    public void clear() throws IOException {
        spool.clear();
        ends.clear();
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}

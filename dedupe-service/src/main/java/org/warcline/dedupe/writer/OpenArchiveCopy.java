package org.warcline.dedupe.writer;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** An archive copy with its table and its originals. The check and the recipes share it, so that each is fetched once. */
final class OpenArchiveCopy implements Closeable {
    private final Closer closer = Closer.create();
    final Archived copy;
    final Bytes file;
    final RecordTable table;
    final Originals originals;

    OpenArchiveCopy(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        this.copy = copy;
        try {
            RandomAccessInput input =
                    closer.register(holdings.store().open(copy.file().path(), 0, RecordReader.WINDOW));
            this.file = Bytes.of(input, RecordReader.WINDOW);
            this.table = closer.register(new RecordTable(holdings, copy.table().path()));
            this.originals = closer.register(new Originals(holdings));
            originals.use(submission.id(), copy, table, Bytes.of(input, 32 << 10));
        } catch (IOException | RuntimeException e) {
            closer.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}

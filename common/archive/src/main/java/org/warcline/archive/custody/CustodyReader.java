package org.warcline.archive.custody;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;

/** Reads the records of a submission in incoming/, each as one gzip member. */
public final class CustodyReader implements Closeable {
    private final Store store;
    private final Custody custody;
    private final Closer closer = Closer.create();
    private final Map<String, Bytes> files = new HashMap<>();

    public CustodyReader(Store store, Custody custody) {
        this.store = store;
        this.custody = custody;
    }

    /** The member for a row of the custody table. */
    public Bytes member(Row row) throws IOException {
        String path = row.repacked() ? custody.repacked() : custody.submitted();
        Bytes file = files.get(path);
        if (file == null) {
            file = Bytes.of(closer.register(store.open(path, 0, RecordReader.WINDOW)), RecordReader.WINDOW);
            files.put(path, file);
        }
        try {
            return row.memberIn(file);
        } catch (EOFException cutShort) {
            throw new IOException(changed(row).getMessage(), cutShort);
        }
    }

    /** The error for a member that is no longer what it was when it was framed. */
    public IOException changed(Row row) {
        return new IOException(
                "%s has changed at offset %d since it was accepted. Check the disk, then submit the file again."
                        .formatted(
                                store.describe(row.repacked() ? custody.repacked() : custody.submitted()),
                                row.offset()));
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}

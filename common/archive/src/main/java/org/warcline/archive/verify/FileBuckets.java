package org.warcline.archive.verify;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import com.google.common.io.Closer;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;

/**
 * The files that a store lists and those that its log has, spread over scratch files by their paths. So the two can be
 * compared a bucket at a time.
 */
final class FileBuckets implements Closeable {
    static final int COUNT = 128;

    private static final int MEMORY = 32 << 10;
    private static final long ONLY_LISTED = -1;

    /** @param logged by their paths */
    record Bucket(List<String> listed, Map<String, StoredFile> logged) {}

    private final Closer closer = Closer.create();
    private final List<Spool> spools = new ArrayList<>();

    FileBuckets(Scratch scratch) {
        for (int bucket = 0; bucket < COUNT; bucket++) {
            spools.add(closer.register(new Spool(scratch, MEMORY)));
        }
    }

    void addListed(String path) throws IOException {
        addLogged(new StoredFile(path, ONLY_LISTED, ""));
    }

    void addLogged(StoredFile file) throws IOException {
        ByteArrayDataOutput row = ByteStreams.newDataOutput();
        row.writeUTF(file.path());
        row.writeLong(file.size());
        row.writeUTF(file.sha256());
        spools.get(Math.floorMod(file.path().hashCode(), COUNT)).write(row.toByteArray());
    }

    Bucket read(int number) throws IOException {
        Bucket bucket = new Bucket(new ArrayList<>(), new TreeMap<>());
        ByteArrayInputStream bytes =
                new ByteArrayInputStream(spools.get(number).bytes().toArray());
        for (DataInputStream rows = new DataInputStream(bytes); bytes.available() > 0; ) {
            StoredFile file = new StoredFile(rows.readUTF(), rows.readLong(), rows.readUTF());
            if (file.size() == ONLY_LISTED) {
                bucket.listed.add(file.path());
            } else {
                bucket.logged.put(file.path(), file);
            }
        }
        return bucket;
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}

package org.warcline.platform.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rocksdb.CompressionType;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.events.run.StreamsRunner;

/**
 * Text keys with JSON values. It has no write-ahead log: a kill takes it back to an earlier state that is whole in
 * itself, and the archive supplies the rest. A database that proves damaged deletes itself, and must be opened anew.
 */
public final class StateDatabase implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StateDatabase.class);
    private static final int FIRST_PAGE = 32;
    private static final int LARGEST_PAGE = 1024;

    /** A key, and a value that is parsed only if it is asked for. */
    public static final class Row {
        private final String key;
        private final byte[] json;

        private Row(String key, byte[] json) {
            this.key = key;
            this.json = json;
        }

        public String key() {
            return key;
        }

        public <T> T value(Class<T> type) {
            return parse(json, type);
        }
    }

    private interface Access<T> {
        T run() throws RocksDBException;
    }

    private final Path folder;
    private final Options options;
    private final Function<String, RuntimeException> unavailable;
    private final RocksDB database;

    /** RocksDB crashes the process if it is used after it is closed. */
    private final ReadWriteLock use = new ReentrantReadWriteLock();

    private volatile boolean closed;

    private StateDatabase(Path folder, Options options, Function<String, RuntimeException> unavailable)
            throws RocksDBException {
        this.unavailable = unavailable;
        this.folder = folder;
        this.options = options;
        this.database = RocksDB.open(options, folder.toString());
    }

    /** @param unavailable makes the failure for a use that cannot be served now, from words such as "has failed" */
    public static StateDatabase open(Path folder, Function<String, RuntimeException> unavailable) throws IOException {
        RocksDB.loadLibrary();
        Options options = new Options()
                .setCreateIfMissing(true)
                .setWriteBufferSize(8 << 20)
                .setMaxOpenFiles(256)
                .setKeepLogFileNum(1)
                .setCompressionType(CompressionType.LZ4_COMPRESSION);
        try {
            try {
                return new StateDatabase(Files.createDirectories(folder), options, unavailable);
            } catch (RocksDBException e) {
                discard(folder, e);
                return new StateDatabase(Files.createDirectories(folder), options, unavailable);
            }
        } catch (RocksDBException | IOException e) {
            options.close();
            throw new IOException("The database in %s cannot be opened: %s".formatted(folder, Failures.describe(e)), e);
        }
    }

    private static void discard(Path folder, RocksDBException cause) throws IOException {
        LOG.warn(
                "{} is discarded and made again from the archive, because it cannot be used ({}). Nothing is lost.",
                folder,
                Failures.describe(cause));
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    public boolean isClosed() {
        return closed;
    }

    public <T> Optional<T> get(String key, Class<T> type) {
        return access(() -> Optional.ofNullable(database.get(bytes(key)))).map(json -> parse(json, type));
    }

    /** In the order of the keys. */
    public Stream<Row> scan(String prefix) {
        return scan(prefix, null, false);
    }

    /**
     * It reads a page at a time, so that no RocksDB iterator stays open.
     *
     * @param after a key that is left out, with all that come before it in this direction
     */
    public Stream<Row> scan(String prefix, @Nullable String after, boolean reverse) {
        return Streams.stream(new AbstractIterator<Row>() {
            private final Deque<Row> page = new ArrayDeque<>();
            private @Nullable String last = after;
            private int size = FIRST_PAGE;
            private boolean more = true;

            @Override
            protected @Nullable Row computeNext() {
                if (page.isEmpty() && more) {
                    page.addAll(access(() -> read(prefix, last, reverse, size)));
                    more = page.size() == size;
                    size = Math.min(size * 4, LARGEST_PAGE);
                }
                Row next = page.poll();
                if (next == null) {
                    return endOfData();
                }
                last = next.key;
                return next;
            }
        });
    }

    private List<Row> read(String prefix, @Nullable String after, boolean reverse, int size) throws RocksDBException {
        List<Row> rows = new ArrayList<>();
        try (RocksIterator at = database.newIterator()) {
            if (reverse) {
                at.seekForPrev(after == null ? endOf(prefix) : bytes(after));
            } else {
                at.seek(bytes(requireNonNullElse(after, prefix)));
            }
            while (at.isValid() && rows.size() < size) {
                String key = new String(at.key(), UTF_8);
                if (!key.startsWith(prefix)) {
                    break;
                }
                if (!key.equals(after)) {
                    rows.add(new Row(key, at.value()));
                }
                if (reverse) {
                    at.prev();
                } else {
                    at.next();
                }
            }
            // An iterator ends at a damaged block just as it does after the last key.
            at.status();
        }
        return rows;
    }

    /** All or none. A key with an empty value is deleted. */
    void write(Map<String, Optional<?>> changes) {
        write(batch -> {
            for (Map.Entry<String, Optional<?>> change : changes.entrySet()) {
                if (change.getValue().isPresent()) {
                    batch.put(bytes(change.getKey()), json(change.getValue().get()));
                } else {
                    batch.delete(bytes(change.getKey()));
                }
            }
        });
    }

    public void deleteAll(String prefix) {
        write(batch -> batch.deleteRange(bytes(prefix), endOf(prefix)));
    }

    private interface Filling {
        void fill(WriteBatch batch) throws RocksDBException;
    }

    private void write(Filling filling) {
        access(() -> {
            try (WriteBatch batch = new WriteBatch();
                    WriteOptions unlogged = new WriteOptions()) {
                filling.fill(batch);
                database.write(unlogged.setDisableWAL(true), batch);
                return true;
            }
        });
    }

    private <T> T access(Access<T> access) {
        RocksDBException failure;
        use.readLock().lock();
        try {
            if (closed) {
                throw unavailable.apply("is being opened anew");
            }
            return access.run();
        } catch (RocksDBException e) {
            failure = e;
        } finally {
            use.readLock().unlock();
        }
        // After a full disk RocksDB refuses writes until it is opened again, but its files are sound.
        close(StreamsRunner.damage(failure).isPresent() ? failure : null);
        throw unavailable.apply("has failed (" + Failures.describe(failure) + ")");
    }

    private static <T> T parse(byte[] json, Class<T> type) {
        try {
            return Json.MAPPER.readValue(json, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Most values are the 0 of a key that says everything itself. */
    private static byte[] json(Object value) {
        return value instanceof Integer ? bytes(value.toString()) : Json.compact(value);
    }

    private static byte[] bytes(String key) {
        return key.getBytes(UTF_8);
    }

    private static byte[] endOf(String prefix) {
        // UTF-8 has no such byte.
        return Bytes.concat(bytes(prefix), new byte[] {(byte) 0xff});
    }

    @Override
    public void close() {
        close(null);
    }

    private void close(@Nullable RocksDBException damage) {
        use.writeLock().lock();
        try (options) {
            if (!closed) {
                database.close();
                if (damage != null) {
                    discard(folder, damage);
                }
            }
        } catch (IOException e) {
            LOG.warn("{} could not be deleted: {}", folder, Failures.describe(e));
        } finally {
            closed = true;
            use.writeLock().unlock();
        }
    }
}

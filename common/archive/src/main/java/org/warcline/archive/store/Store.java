package org.warcline.archive.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.record.Digest;

/** Where stored files live. A file appears whole and durable, only if its path is free, and never changes. */
public interface Store {
    /** For so long {@link #recent} may answer from memory. */
    Duration RECENT_FOR = Duration.ofSeconds(30);

    /** The part of this store below a folder. */
    Store under(String folder);

    /**
     * The same store, for reading files that are never replaced. Where requests are costly, it answers from memory for a
     * small file that this process has lately written or read. So it is not for checks of what is really stored.
     */
    default Store recent() {
        return this;
    }

    /** Whether each request is a round trip to a server, which in return does not lose a file by itself. */
    default boolean isRemote() {
        return false;
    }

    /** Begins a file that has no path yet. The caller closes it. */
    Draft draft() throws IOException;

    /** Removes the drafts that killed processes left, known by not having been written to since a time. */
    void discardDrafts(Instant before) throws IOException;

    /** How many bytes are free where drafts are written. */
    long room() throws IOException;

    /** Gives a draft its path. Returns false, and changes nothing, if a file is there already. */
    boolean publish(Draft draft, String path) throws IOException;

    /** Gives a stored file a second path, on the same terms as {@link #publish}. */
    boolean copy(String from, String to) throws IOException;

    /** The caller closes the result. Throws {@link NoSuchFileException} if there is no such file. */
    RandomAccessInput open(String path) throws IOException;

    /** The same, for a caller that will begin with one range. A store whose requests are costly fetches that first. */
    default RandomAccessInput open(String path, long offset, long length) throws IOException {
        return open(path);
    }

    /** Whether there is a file at a path, or a folder that has held one. */
    boolean exists(String path) throws IOException;

    /** The sorted names of what is directly in a folder; none if there is no such folder. */
    List<String> list(String folder) throws IOException;

    /** Those of them that begin so. */
    default List<String> list(String folder, String start) throws IOException {
        return list(folder).stream().filter(name -> name.startsWith(start)).toList();
    }

    /** The first of them that sort after a name, which may be empty. */
    default List<String> listAfter(String folder, String after, int limit) throws IOException {
        return list(folder).stream()
                .filter(name -> name.compareTo(after) > 0)
                .limit(limit)
                .toList();
    }

    /** Takes paths or names, one at a time. */
    interface Visitor {
        void visit(String path) throws IOException;
    }

    /** Shows what {@link #walk} gives, in any order and without holding it. */
    default void forEachFile(String folder, Visitor visitor) throws IOException {
        for (String path : walk(folder)) {
            visitor.visit(path);
        }
    }

    /** Takes files with their sizes, for as long as it returns true. */
    interface SizeVisitor {
        boolean visit(String path, long size);
    }

    /** Shows the files in and below a folder, in any order. Returns false if the visitor has stopped it. */
    default boolean forEachSize(String folder, SizeVisitor visitor) throws IOException {
        for (String path : walk(folder)) {
            try (RandomAccessInput file = open(path)) {
                if (!visitor.visit(path, file.size())) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The sorted paths of all files in and below a folder. */
    List<String> walk(String folder) throws IOException;

    Instant modified(String path) throws IOException;

    /** Does nothing if there is no such file. */
    void delete(String path) throws IOException;

    /**
     * Deletes a file with every old version that the store keeps of it. {@link #delete} leaves those, as protection.
     *
     * @return why old versions may remain, if they may. The file itself is gone in any case
     */
    default Optional<String> purge(String path) throws IOException {
        delete(path);
        return Optional.empty();
    }

    /**
     * Whether a failure to read a file is that file's own, such as a bad sector, so that trying again would not help.
     */
    boolean blamesFile(IOException failure);

    /** A path as its owner would look it up. */
    String describe(String path);

    default boolean put(String path, byte[] content) throws IOException {
        try (Draft draft = draft()) {
            draft.write(content);
            return publish(draft, path);
        }
    }

    /** A small file, if it is there. */
    default Optional<byte[]> read(String path) throws IOException {
        try (RandomAccessInput file = open(path)) {
            return Optional.of(Bytes.of(file).toArray());
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        }
    }

    /** Reads a file for its size and SHA-256. */
    default StoredFile measure(String path) throws IOException {
        try (RandomAccessInput file = open(path)) {
            return new StoredFile(
                    path, file.size(), Digest.of(Digest.SHA_256, Bytes.of(file)).hex());
        }
    }

    /** False for a file that has gone meanwhile. */
    default boolean isOlder(String path, Instant time) throws IOException {
        try {
            return modified(path).isBefore(time);
        } catch (NoSuchFileException gone) {
            return false;
        }
    }

    /** A file name that stands for any text. */
    static String nameFor(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 24);
    }
}

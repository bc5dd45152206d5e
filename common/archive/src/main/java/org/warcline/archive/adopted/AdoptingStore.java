package org.warcline.archive.adopted;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.RandomAccessInput;

/**
 * The store of a collection, in which a file that has a map can be read and removed as if it were there. Listings show
 * only what is really stored.
 */
public record AdoptingStore(Store stored, AdoptedFiles adopted) implements Store {
    @Override
    public RandomAccessInput open(String path) throws IOException {
        try {
            return stored.open(path);
        } catch (NoSuchFileException absent) {
            return openMapped(path, absent);
        }
    }

    @Override
    public RandomAccessInput open(String path, long offset, long length) throws IOException {
        try {
            return stored.open(path, offset, length);
        } catch (NoSuchFileException absent) {
            return openMapped(path, absent);
        }
    }

    private RandomAccessInput openMapped(String path, NoSuchFileException absent) throws IOException {
        if (!AdoptedFiles.mayHaveMap(path)) {
            throw absent;
        }
        try {
            return adopted.open(path);
        } catch (NoSuchFileException hasNoMap) {
            // A map goes only after its file has been stored, which may have been just now.
            return stored.open(path);
        }
    }

    @Override
    public Optional<byte[]> read(String path) throws IOException {
        return AdoptedFiles.mayHaveMap(path) ? Store.super.read(path) : stored.read(path);
    }

    @Override
    public StoredFile measure(String path) throws IOException {
        return AdoptedFiles.mayHaveMap(path) ? Store.super.measure(path) : stored.measure(path);
    }

    @Override
    public boolean exists(String path) throws IOException {
        return (AdoptedFiles.mayHaveMap(path) && stored.exists(AdoptedFiles.mapPath(path))) || stored.exists(path);
    }

    @Override
    public Instant modified(String path) throws IOException {
        return stored.modified(adopted.isOutside(path) ? AdoptedFiles.mapPath(path) : path);
    }

    @Override
    public void delete(String path) throws IOException {
        if (AdoptedFiles.mayHaveMap(path)) {
            stored.delete(AdoptedFiles.mapPath(path));
        }
        stored.delete(path);
    }

    @Override
    public Optional<String> purge(String path) throws IOException {
        Optional<String> ofMap =
                AdoptedFiles.mayHaveMap(path) ? stored.purge(AdoptedFiles.mapPath(path)) : Optional.empty();
        return stored.purge(path).or(() -> ofMap);
    }

    @Override
    public Store recent() {
        return new AdoptingStore(stored.recent(), adopted);
    }

    @Override
    public Store under(String folder) {
        return stored.under(folder);
    }

    @Override
    public boolean isRemote() {
        return stored.isRemote();
    }

    @Override
    public Draft draft() throws IOException {
        return stored.draft();
    }

    @Override
    public void discardDrafts(Instant before) throws IOException {
        stored.discardDrafts(before);
    }

    @Override
    public long room() throws IOException {
        return stored.room();
    }

    @Override
    public boolean publish(Draft draft, String path) throws IOException {
        return stored.publish(draft, path);
    }

    @Override
    public boolean put(String path, byte[] content) throws IOException {
        return stored.put(path, content);
    }

    @Override
    public boolean copy(String from, String to) throws IOException {
        return stored.copy(from, to);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return stored.list(folder);
    }

    @Override
    public List<String> list(String folder, String start) throws IOException {
        return stored.list(folder, start);
    }

    @Override
    public List<String> listAfter(String folder, String after, int limit) throws IOException {
        return stored.listAfter(folder, after, limit);
    }

    @Override
    public void forEachFile(String folder, Visitor visitor) throws IOException {
        stored.forEachFile(folder, visitor);
    }

    @Override
    public boolean forEachSize(String folder, SizeVisitor visitor) throws IOException {
        return stored.forEachSize(folder, visitor);
    }

    @Override
    public List<String> walk(String folder) throws IOException {
        return stored.walk(folder);
    }

    @Override
    public boolean blamesFile(IOException failure) {
        return stored.blamesFile(failure);
    }

    @Override
    public String describe(String path) {
        return stored.describe(path);
    }
}

package org.warcline.archive.adopted;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.ScratchLimit;

/**
 * The files of one collection that are put together from adopted ones, and their maps. Only a map that this copy of the
 * archive has made ever leads to a location, so a mirror opens none.
 */
public final class AdoptedFiles {
    /** What the names of an adopted submission's files begin with, so that no other file costs a look for a map. */
    public static final String MARK = "adopted-";

    private static final Duration MOVES_KEPT = Duration.ofSeconds(10);

    /** What the rest of the collection does for these. */
    public interface Owner {
        /** By the numbers of their log entries. */
        SortedMap<Long, AdoptionNote> moves() throws IOException;

        void raiseConcern(String path, String cause) throws IOException;
    }

    private record Moves(SortedMap<Long, AdoptionNote> all, long readAt) {}

    private final Store store;
    private final ExternalFiles outside;
    private final ScratchLimit limit;
    private final Owner owner;
    private final Cache<String, Boolean> reported = CacheBuilder.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();
    private volatile @Nullable Moves moves;

    /** @param store what is really stored of the collection */
    public AdoptedFiles(Store store, ExternalFiles outside, ScratchLimit limit, Owner owner) {
        this.store = store;
        this.outside = outside;
        this.limit = limit;
        this.owner = owner;
    }

    public ExternalFiles outside() {
        return outside;
    }

    static boolean mayHaveMap(String path) {
        return path.startsWith(ArchiveLayout.WARCS + "/" + MARK)
                || path.startsWith(ArchiveLayout.ORIGINALS + "/" + MARK);
    }

    static String mapPath(String path) {
        return ArchiveLayout.path(ArchiveLayout.ADOPTED_MAPS, path);
    }

    /** Whether a file of the collection is put together from an adopted one, and so takes no room in the archive. */
    public boolean isOutside(String path) throws IOException {
        return hasMap(path) && !store.exists(path);
    }

    public boolean hasMap(String path) throws IOException {
        return mayHaveMap(path) && store.exists(mapPath(path));
    }

    /** Returns false, and changes nothing, if the file has a map already. */
    public boolean publish(FileMap map, String path) throws IOException {
        try (Draft draft = store.draft()) {
            map.feed(draft);
            return store.publish(draft, mapPath(path));
        }
    }

    /** For a file that has been stored, or whose map is to be made again. */
    public void removeMap(String path) throws IOException {
        new Removals(store).remove(mapPath(path));
    }

    /** Uses a file's map, which is valid only meanwhile. */
    public interface MapUse<T> {
        T apply(FileMap map) throws IOException;
    }

    public <T> T withMap(String path, MapUse<T> use) throws IOException {
        try (RandomAccessInput stored = store.open(mapPath(path), 0, FileMap.WINDOW)) {
            return use.apply(FileMap.parse(stored, store.describe(mapPath(path))));
        }
    }

    /** Where the adopted file of one of the collection's files is now. */
    public String locationOf(String path) throws IOException {
        return withMap(path, map -> locate(map.head().source(), false));
    }

    private String locate(FileMap.Source source, boolean looksAgain) throws IOException {
        String location = source.location();
        for (AdoptionNote move : moves(looksAgain).tailMap(source.since() + 1).values()) {
            location = move.move(location);
        }
        return location;
    }

    /** A location, and then those from which moves have brought a file there, the latest first. */
    public List<String> earlierLocations(String location) throws IOException {
        List<String> all = new ArrayList<>(List.of(location));
        for (AdoptionNote move : Lists.reverse(List.copyOf(moves(false).values()))) {
            all.add(move.moveBack(all.get(all.size() - 1)));
        }
        return all.stream().distinct().toList();
    }

    /** For the process that has logged a move. Others learn of it within seconds, or when they miss a file. */
    public void readMovesAgain() throws IOException {
        moves(true);
    }

    private SortedMap<Long, AdoptionNote> moves(boolean looksAgain) throws IOException {
        Moves known = moves;
        if (looksAgain || known == null || System.nanoTime() - known.readAt > MOVES_KEPT.toNanos()) {
            known = new Moves(owner.moves(), System.nanoTime());
            moves = known;
        }
        return known.all;
    }

    /** Throws {@link NoSuchFileException} if the file has no map. */
    RandomAccessInput open(String path) throws IOException {
        RandomAccessInput stored = store.open(mapPath(path), 0, FileMap.WINDOW);
        try {

            FileMap map = FileMap.parse(stored, store.describe(mapPath(path)));
            FileMap.Source source = map.head().source();
            return new MappedInput(
                    map, new CheckedInput(new Origin(path, source), source.size(), map.checksums()), limit, stored);
        } catch (IOException | RuntimeException e) {
            stored.close();
            throw e;
        }
    }

    private final class Origin implements CheckedInput.Source {
        private final String path;
        private final FileMap.Source source;
        private String location;

        Origin(String path, FileMap.Source source) {
            this.path = path;
            this.source = source;
            this.location = source.location();
        }

        @Override
        public RandomAccessInput open(long offset, long length) throws IOException {
            location = locate(source, false);
            try {
                return outside.open(location, offset, length);
            } catch (NoSuchFileException perhapsMoved) {
                location = locate(source, true);
                return outside.open(location, offset, length);
            }
        }

        @Override
        public IOException fault(String fault) {
            IOException error = new AdoptedFileException(location, fault);
            try {
                if (reported.asMap().putIfAbsent(path, true) == null) {
                    owner.raiseConcern(path, error.getMessage() + ".");
                }
            } catch (IOException readOnly) {
                error.addSuppressed(readOnly);
            }
            return error;
        }
    }
}

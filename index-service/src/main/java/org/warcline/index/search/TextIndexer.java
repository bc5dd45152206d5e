package org.warcline.index.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.LogEntry;
import org.warcline.index.catalog.log.LogCursor;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.catalog.log.MissedEntries;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.search.documents.EntryIndexer;
import org.warcline.index.search.text.TextIndex;

/** Follows each collection's log for the text index, and keeps the checkpoints of how far it has come. */
public final class TextIndexer implements LogListener {
    static final String NAME = "search";

    /**
     * Up to this many entries of a collection with no text are passed over without a checkpoint, and so without opening
     * Lucene.
     */
    private static final int MOST_UNSAVED_ENTRIES = 1000;

    /**
     * @param run names one pass through the log
     * @param hasStale whether texts of an earlier run are still there, which are served until this one has caught up
     * @param takesCaptures whether the run has met a derived file
     */
    record Checkpoint(String run, boolean hasStale, boolean takesCaptures, LogCursor cursor) {}

    /** @param saved the checkpoint that the index has */
    private record Progress(@Nullable Checkpoint saved, Checkpoint current) {}

    private final TextIndex texts;
    private final ShardProvider shards;
    private final Map<String, Progress> progress = new ConcurrentHashMap<>();
    private final Archive archive;
    /**
     * The log entry that each collection must reach before it may be searched, since the index may be new, or old, or made
     * again after damage. Null until the logs have been looked at.
     */
    private @Nullable Map<String, Long> catchUpTargets;

    /** Of the entries since the last call of {@link #position}. */
    private @Nullable EntryIndexer batch;

    private long recoveries;

    public TextIndexer(Archive archive, TextIndex texts, ShardProvider shards) {
        this.archive = archive;
        this.texts = texts;
        this.shards = shards;
    }

    TextIndex texts() {
        return texts;
    }

    @Override
    public String name() {
        return NAME;
    }

    private Progress progress(Holdings holdings) throws IOException {
        Optional<String> json = texts.checkpoint(holdings.name());
        Checkpoint saved = json.isEmpty() ? null : Json.MAPPER.readValue(json.get(), Checkpoint.class);
        Progress known = progress.get(holdings.name());
        Checkpoint current = known != null && Objects.equals(known.saved, saved) ? known.current : saved;
        String rebuildId = LogCursor.latestRebuild(holdings, shards);
        if (current == null || !current.cursor.isAfterRebuild(rebuildId) || !current.cursor.fits(holdings)) {
            current = new Checkpoint(
                    UUID.randomUUID().toString(),
                    saved != null || texts.isShared(),
                    false,
                    LogCursor.at(holdings, rebuildId, 0));
        }
        return new Progress(saved, current);
    }

    @Override
    public long position(Holdings holdings) throws IOException {
        recover();
        Progress now;
        try {
            now = verifiedProgress(holdings);
        } catch (TargetException e) {
            if (!texts.hasFailed()) {
                throw e;
            }
            recover();
            now = progress(holdings);
        }
        progress.put(holdings.name(), now);
        batch = new EntryIndexer(
                new MissedEntries(holdings, NAME), texts, shards, now.current.run, now.current.takesCaptures);
        markReached(holdings, now.current.cursor.number());
        return now.current.cursor.number();
    }

    @Override
    public String positionMark(Holdings holdings) throws IOException {
        recover();
        return LogCursor.latestRebuild(holdings, shards) + " " + recoveries + " "
                + texts.checkpoint(holdings.name()).isPresent();
    }

    /** A rebuild only writes, so by itself it would leave a damaged file where it is. */
    private Progress verifiedProgress(Holdings holdings) throws IOException {
        Progress now = progress(holdings);
        if (now.current.hasStale && now.current.cursor.number() == 0) {
            texts.verify();
        }
        return now;
    }

    private void recover() throws IOException {
        if (texts.hasFailed()) {
            synchronized (this) {
                catchUpTargets = null;
                progress.clear();
                recoveries++;
                texts.recover();
            }
        }
    }

    private synchronized Map<String, Long> catchUpTargets() throws IOException {
        if (catchUpTargets == null) {
            Map<String, Long> ends = new HashMap<>();
            for (Holdings holdings : archive.collections()) {
                try {
                    ends.put(holdings.name(), holdings.log().last());
                } catch (IOException unreadable) {
                    // The others go on. This one's end is asked for again when it is searched.
                    ends.put(holdings.name(), Long.MAX_VALUE);
                }
            }
            catchUpTargets = ends;
        }
        return catchUpTargets;
    }

    /** Returns whether the collection may now be searched. */
    private synchronized boolean markReached(Holdings holdings, long number) throws IOException {
        Long end = catchUpTargets().get(holdings.name());
        if (end != null && number >= Math.min(end, holdings.log().last())) {
            catchUpTargets().remove(holdings.name());
        }
        return !catchUpTargets().containsKey(holdings.name());
    }

    /** @throws IndexUnavailableException if a search would lack texts, or find erased ones */
    synchronized void requireCaughtUp(Holdings holdings) throws IOException {
        if (catchUpTargets().containsKey(holdings.name())
                && !markReached(holdings, progress(holdings).current.cursor.number())) {
            throw new IndexUnavailableException("search is catching up with the archive");
        }
    }

    @Override
    public void apply(Holdings holdings, LogEntry entry) throws IOException {
        requireNonNull(batch).apply(entry);
    }

    @Override
    public void commit(Holdings holdings, long number, boolean isEnd) throws IOException {
        Progress before = requireNonNull(progress.get(holdings.name()));
        Checkpoint current = before.current;
        EntryIndexer entries = requireNonNull(batch);
        entries.finish();
        Checkpoint reached = new Checkpoint(
                current.run,
                current.hasStale && !isEnd,
                entries.takesCaptures(),
                LogCursor.at(holdings, current.cursor.replay(), number));
        if (current.hasStale && isEnd) {
            texts.removeOtherRuns(holdings.name(), current.run);
        }
        boolean saves =
                entries.hasChanges() || before.saved != null || number > MOST_UNSAVED_ENTRIES || texts.isShared();
        if (saves) {
            texts.commit(holdings.name(), new String(Json.compact(reached), UTF_8));
        }
        batch = null;
        progress.put(holdings.name(), new Progress(saves ? reached : null, reached));
        markReached(holdings, number);
    }

    @Override
    public long lag(Holdings holdings) throws IOException {
        long position = progress(holdings).current.cursor.number();
        return holdings.log().last() - position;
    }

    @Override
    public void close() throws IOException {
        texts.close();
    }
}

package org.warcline.index.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.log.LogCursor;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.search.text.DerivedTextReader;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.text.TextSource;

/** Reads a collection's log, and adds each extracted text and each annotation to the text index. */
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
     */
    record Checkpoint(String run, boolean hasStale, LogCursor cursor) {}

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

    private boolean hasChanges;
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
            current = new Checkpoint(UUID.randomUUID().toString(), saved != null, LogCursor.at(holdings, rebuildId, 0));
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
        if (LogEntry.ANNOTATIONS.equals(entry.kind())) {
            for (StoredFile replaced : entry.removed()) {
                remove(holdings, replaced.sha256() + "-");
            }
            List<Annotation> annotations =
                    new Annotations(holdings).in(entry.added().get(0).path());
            for (int i = 0; i < annotations.size(); i++) {
                Annotation annotation = annotations.get(i);
                String title = Iterables.getFirst(annotation.terms().getOrDefault("title", List.of()), null);
                add(
                        annotationName(entry, i),
                        new TextSource(holdings.name(), title, null, null, null, 0, annotation),
                        TextSource.text(annotation));
            }
            return;
        }
        Optional<String> withdrawn = WithdrawalRecord.listIn(entry);
        if (withdrawn.isPresent()) {
            CdxIndex index = new CdxIndex(holdings, shards).withBlocked();
            WithdrawalRecord.read(holdings, withdrawn.get(), WithdrawalRecord.PAYLOAD, sha256 -> {
                if (!addFromOtherOriginal(index, sha256, entry.submission().orElseThrow())) {
                    remove(holdings, sha256);
                }
            });
        }
        if (entry.isFinalCopy() && !entry.removed().isEmpty()) {
            removeErasedTexts(holdings, entry.submission().orElseThrow());
        }
        for (StoredFile file : entry.added().stream()
                .filter(added -> ArchiveLayout.isIn(ArchiveLayout.DERIVED, added.path()))
                .toList()) {
            try (DerivedTextReader derived = new DerivedTextReader(holdings, file.path(), 0)) {
                for (DerivedTextReader.Found found; (found = derived.next()) != null; ) {
                    add(requireNonNull(found.source().sha256()), found.source(), found.text());
                }
            }
        }
    }

    /** What tells an annotation from the other texts of its collection. */
    static String annotationName(LogEntry entry, int number) {
        return entry.added().get(0).sha256() + "-" + number;
    }

    /** The text of an erased payload goes, unless another full record has one too. */
    private void removeErasedTexts(Holdings holdings, String submission) throws IOException {
        Archived copy = holdings.receipts().latestCopy(submission).orElse(null);
        if (copy == null || copy.generation() == 1) {
            // It has been withdrawn since.
            return;
        }
        CdxIndex index = new CdxIndex(holdings, shards).withBlocked();
        if (!index.progress().hasIndexed(submission, copy.generation())) {
            // The index never will if the table is damaged, and this says so.
            RecordTable.each(holdings, copy, row -> {});
            throw new IndexUnavailableException("it has yet to take in this submission");
        }
        RecordTable.each(holdings, copy, row -> {
            String sha256 = row.erased() == null ? null : row.erased().sha256();
            if (sha256 != null && !addFromOtherOriginal(index, sha256, "")) {
                remove(holdings, sha256);
            }
        });
    }

    /** @param withdrawn a submission whose records no longer count, or an empty text */
    private boolean addFromOtherOriginal(CdxIndex index, String sha256, String withdrawn) throws IOException {
        for (Iterator<StoredRecord> others = Iterators.filter(
                        index.withPayload(sha256, position -> true),
                        other -> !other.isOurRevisit() && !other.submission().equals(withdrawn));
                others.hasNext(); ) {
            StoredRecord other = others.next();
            DerivedRecord text = Iterables.find(
                    index.derived().of(other.submission(), other.ordinal()),
                    record -> record.contentType().startsWith("text/plain"),
                    null);
            if (text != null) {
                try (DerivedTextReader derived = new DerivedTextReader(index.holdings(), text.path(), text.offset())) {
                    DerivedTextReader.Found found = requireNonNull(derived.next());
                    add(sha256, found.source(), found.text());
                    return true;
                }
            }
        }
        return false;
    }

    private void remove(Holdings holdings, String idStart) throws IOException {
        hasChanges = true;
        texts.remove(TextIndex.id(holdings.name(), idStart));
    }

    private void add(String id, TextSource source, String text) throws IOException {
        hasChanges = true;
        String title = SearchTerms.normalize(requireNonNullElse(source.title(), ""));
        String format = source.format();
        texts.add(new TextIndex.Text(
                TextIndex.id(source.collection(), id),
                source.collection(),
                requireNonNull(progress.get(source.collection())).current.run,
                requireNonNullElse(source.sha256(), TextIndex.ANNOTATION),
                format == null ? List.of(TextIndex.ANNOTATION) : List.of(format, format.replaceFirst("/.*", "/*")),
                title,
                text.startsWith(title) ? text : title + "\n" + text,
                source.json()));
    }

    @Override
    public void commit(Holdings holdings, long number, boolean isEnd) throws IOException {
        Progress before = requireNonNull(progress.get(holdings.name()));
        Checkpoint current = before.current;
        Checkpoint reached = new Checkpoint(
                current.run, current.hasStale && !isEnd, LogCursor.at(holdings, current.cursor.replay(), number));
        if (current.hasStale && isEnd) {
            texts.removeOtherRuns(holdings.name(), current.run);
        }
        boolean saves = hasChanges || before.saved != null || number > MOST_UNSAVED_ENTRIES || texts.isShared();
        if (saves) {
            texts.commit(holdings.name(), new String(Json.compact(reached), UTF_8));
        }
        hasChanges = false;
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

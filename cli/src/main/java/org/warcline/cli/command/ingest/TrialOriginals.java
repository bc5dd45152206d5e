package org.warcline.cli.command.ingest;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.cli.client.CollectionClient;
import org.warcline.dedupe.originals.OriginalSelector;
import org.warcline.dedupe.writer.ArchiveCopyWriter;
import org.warcline.dedupe.writer.CopyPlan;
import org.warcline.events.event.RecordEvent;
import org.warcline.platform.state.StateChanges;
import org.warcline.platform.state.StateDatabase;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.facts.Content;

/** Chooses originals and duplicates for a dry run, as dedupe-service does. It keeps its originals in a temporary database. */
final class TrialOriginals implements Closeable {
    private static final int ASKED_AT_ONCE = 500;

    private final @Nullable CollectionClient collection;
    private final OriginalSelector selector;
    private final Path folder;
    private final StateDatabase database;

    /** @param collection null if it does not exist yet */
    TrialOriginals(@Nullable CollectionClient collection, OriginalSelector selector, Scratch scratch)
            throws IOException {
        this.collection = collection;
        this.selector = selector;
        this.folder = Files.createDirectory(scratch.newPath());
        this.database = StateDatabase.open(
                folder.resolve("originals"), what -> new IllegalStateException("The dry run's database " + what));
    }

    /** Writes the archive copy of a file that is in a trial collection. */
    Archived archive(Holdings trial, Accepted submission) throws IOException {
        if (collection != null) {
            askCollection(collection, trial, submission);
        }
        BitSet barred = submission.inCustody().readBarred(trial.store());
        RecordEvent.Series events = new RecordEvent.Series(trial.name(), submission);
        try (RecordTable rows = new RecordTable(trial, submission.inCustody().table())) {
            return ArchiveCopyWriter.write(trial, submission, 1, new CopyPlan() {
                @Override
                public @Nullable Original original(long ordinal) throws IOException {
                    return decide(events.next(requireNonNull(rows.row(ordinal)), isIneligibleAsOriginal(ordinal)));
                }

                @Override
                public boolean isIneligibleAsOriginal(long ordinal) {
                    return barred.get((int) ordinal);
                }
            });
        }
    }

    private @Nullable Original decide(RecordEvent record) {
        if (record.candidate() == null) {
            return null;
        }
        String key = record.candidate().dedupeKey();
        OriginalSelector.Outcome outcome = selector.decide(record, known(key).orElse(null));
        if (outcome instanceof OriginalSelector.BecomesOriginal chosen) {
            keep(key, chosen.original());
        }
        return outcome instanceof OriginalSelector.BecomesRevisit revisit ? revisit.original() : null;
    }

    private void askCollection(CollectionClient asked, Holdings trial, Accepted submission) throws IOException {
        Set<String> payloads = new HashSet<>();
        try (RecordTable rows = new RecordTable(trial, submission.inCustody().table())) {
            for (boolean isEnd = false; !isEnd; ) {
                Row row = rows.next();
                isEnd = row == null;
                Content content = row == null ? null : row.facts().content();
                if (content != null
                        && selector.deduplicates(content.size())
                        && known(content.dedupeKey()).isEmpty()) {
                    payloads.add(content.sha256());
                }
                if (payloads.size() == ASKED_AT_ONCE || (isEnd && !payloads.isEmpty())) {
                    asked.originals(payloads).stream()
                            .filter(held -> known(held.dedupeKey()).isEmpty())
                            .forEach(held -> keep(held.dedupeKey(), held.original()));
                    payloads.clear();
                }
            }
        }
    }

    private Optional<Original> known(String dedupeKey) {
        return database.get(dedupeKey, Original.class);
    }

    private void keep(String dedupeKey, Original original) {
        StateChanges changes = new StateChanges(database);
        changes.put(dedupeKey, original);
        changes.store();
    }

    @Override
    public void close() throws IOException {
        database.close();
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}

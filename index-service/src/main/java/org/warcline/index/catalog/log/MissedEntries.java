package org.warcline.index.catalog.log;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.IndexGaps;
import org.warcline.archive.store.StoredFile;
import org.warcline.events.run.Task;

/** The log entries that a listener lacks because one of their files could not be read. */
public record MissedEntries(Holdings holdings, String listener) {
    private static final Logger LOG = LoggerFactory.getLogger(MissedEntries.class);

    /** Does a listener's work on an entry. One damaged file is noted, since it must not keep all later ones out. */
    public void attempt(long number, Task work) throws IOException {
        try {
            work.run();
        } catch (IOException e) {
            if (e instanceof LogListener.TargetException || !Failures.isDamage(e) || NewerFormatException.caused(e)) {
                throw e;
            }
            if (note(number, e) && !mayHaveBeenSkipped(e)) {
                LOG.warn(
                        "The {} lacks log entry {} of {} until the file is mended and rebuild is run: {}",
                        listener,
                        number,
                        holdings.name(),
                        Failures.describe(e));
            }
        }
    }

    /** A mirror skips a file that its source has removed, and learns why from a later entry. */
    private boolean mayHaveBeenSkipped(IOException cause) throws IOException {
        return Throwables.getRootCause(cause) instanceof NoSuchFileException
                && holdings.rules().isMirror();
    }

    /** Returns false, and notes nothing, if an erasure has removed the file. A later entry then has what is left of it. */
    boolean note(long number, IOException cause) throws IOException {
        if (hasBeenErased(number)) {
            return false;
        }
        new IndexGaps(holdings).note(listener, Log.path(number), cause);
        return true;
    }

    /** A mirror skips a file that its source has erased, and may copy the entry that says so only much later. */
    void forgetErased() throws IOException {
        IndexGaps gaps = new IndexGaps(holdings);
        for (String entry : gaps.subjects(listener)) {
            if (hasBeenErased(Log.numberOf(entry))) {
                gaps.close(listener, entry);
            }
        }
    }

    private boolean hasBeenErased(long number) {
        try {
            RemovedFiles removed = RemovedFiles.of(holdings.log());
            LogEntry entry = holdings.log().require(number);
            return Stream.concat(entry.added().stream().map(StoredFile::path), tablesReadFor(entry, removed))
                    .anyMatch(path -> removed.include(path, number));
        } catch (IOException damaged) {
            return false;
        }
    }

    /** The entry that releases a copy does not add its table. That came with an earlier one. */
    private static Stream<String> tablesReadFor(LogEntry entry, RemovedFiles removed) {
        String folder = entry.submission()
                .filter(any -> entry.isFinalCopy())
                .map(Receipts::folder)
                .orElse(null);
        return folder == null
                ? Stream.empty()
                : removed.lastRemoval().keySet().stream()
                        .filter(path -> path.startsWith(folder + "/") && Receipts.isRecordTable(path));
    }
}

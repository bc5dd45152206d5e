package org.warcline.index.catalog.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.Rules;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.IndexGaps;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Scratch;

class MissedEntriesTest {
    @Test
    void anEntryIsNoLongerMissedOnceALaterOneSaysThatItsFileWasErased(@TempDir Path root) throws IOException {
        Holdings holdings = new Archive(new FolderStore(root), new Scratch(root)).collection("c");
        MissedEntries missed = new MissedEntries(holdings, "search");
        StoredFile erased = new StoredFile("derived/erased.warc.gz", 1, "a");
        for (StoredFile file : List.of(erased, new StoredFile("derived/lost.warc.gz", 1, "b"))) {
            Step step = new Step(holdings.store(), holdings.log(), file.name(), 0);
            step.include(file);
            step.log();
            assertThat(missed.note(holdings.log().last(), new NoSuchFileException(file.path())))
                    .isTrue();
        }
        new Step(holdings.store(), holdings.log(), "purged", 0).logAndRemove(List.of(erased));

        missed.forgetErased();

        assertThat(new IndexGaps(holdings).subjects("search")).containsExactly(Log.path(2));
        assertThat(missed.note(1, new NoSuchFileException(erased.path()))).isFalse();
    }

    @Test
    void aMirrorNotesALostFileToo(@TempDir Path root) throws IOException {
        Holdings holdings = new Archive(new FolderStore(root), new Scratch(root)).collection("c");
        holdings.log().begin();
        holdings.store().put(Rules.MIRROR + "/000000000001.json", new byte[0]);
        assertThat(holdings.currentRules().isMirror()).isTrue();

        new MissedEntries(holdings, "search")
                .attempt(1, () -> holdings.store().open("receipts/lost").close());

        assertThat(new IndexGaps(holdings).subjects("search")).containsExactly(Log.path(1));
    }

    @Test
    void aReleaseIsNoLongerMissedOnceALaterEntryReplacesItsTable(@TempDir Path root) throws IOException {
        Holdings holdings = new Archive(new FolderStore(root), new Scratch(root)).collection("c");
        MissedEntries missed = new MissedEntries(holdings, "search");
        String id = "a".repeat(64);
        StoredFile table = new StoredFile(Receipts.folder(id) + "/records-1-0123456789abcdef.jsonl.gz", 1, "a");
        Step release = new Step(holdings.store(), holdings.log(), id + " released", 0);
        release.include(new StoredFile(Receipts.releasedPath(id), 1, "b"));
        release.log();
        assertThat(missed.note(1, new NoSuchFileException(table.path()))).isTrue();

        new Step(holdings.store(), holdings.log(), id + " revised", 0).logAndRemove(List.of(table));
        missed.forgetErased();

        assertThat(new IndexGaps(holdings).subjects("search")).isEmpty();
    }
}

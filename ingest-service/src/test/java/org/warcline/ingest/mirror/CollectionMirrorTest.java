package org.warcline.ingest.mirror;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Step;
import org.warcline.archive.store.StoredFile;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.TestSite;
import org.warcline.ingest.submission.TestIngest;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class CollectionMirrorTest {
    @TempDir
    Path root;

    private TestIngest ingest;
    private final TestSite site = new TestSite();
    private Holdings source;

    @AfterEach
    void stop() {
        ingest.close();
        site.close();
    }

    @BeforeEach
    void start() throws IOException {
        ingest = new TestIngest(root);
        source = ingest.archive.collection("source");
    }

    /** Adds a file and its log entry to the source, and serves all that the source has. */
    private void add(String path, StoredFile... removed) throws IOException {
        source.store().put(path, bytes(path));
        Step step = new Step(source.store(), source.log(), path, 0);
        step.include(source.store().measure(path));
        step.logAndRemove(List.of(removed));
        List<String> entries = new ArrayList<>();
        for (String file : source.store().walk("")) {
            if (!file.startsWith("local/")) {
                site.put("/files/c/" + file, Octs.text(source.store().read(file).orElseThrow()));
                entries.add(site.entry(
                        "/files/c/" + file,
                        "hash='sha-256:" + source.store().measure(file).sha256() + "'"));
            }
        }
        site.put("/resourcesync/c/all", TestSite.list("capability='resourcelist'", entries));
        site.put("/resourcesync/c/changes", TestSite.list("capability='changelist'", entries));
    }

    private SyncResult mirror(boolean audit) throws IOException {
        return new MirrorService(ingest.noBus, ingest.settings)
                .mirror(
                        ingest.holdings,
                        site.reader(),
                        new ResourceSyncEndpoints(
                                site.url("/resourcesync/c/all"), site.url("/resourcesync/c/changes"), null, true),
                        audit);
    }

    @Test
    void itFollowsAdditionsAndRemovals() throws IOException {
        add("warcs/a-1.warc.gz");
        assertThat(mirror(false).kind()).isEqualTo("baseline");
        add("warcs/a-2.warc.gz", source.store().measure("warcs/a-1.warc.gz"));
        assertThat(mirror(false).deleted()).isEqualTo(1);
        assertThat(ingest.holdings.store().list("warcs")).containsExactly("a-2.warc.gz");
        assertThat(mirror(true).problems()).isEmpty();
    }

    @Test
    void itsLogNeverPassesAFileThatCameDamaged() throws IOException {
        add("warcs/a.warc.gz");
        add("warcs/b.warc.gz");
        site.put("/files/c/warcs/b.warc.gz", "rotten");
        assertThatThrownBy(() -> mirror(false)).hasMessageContaining("warcs/b.warc.gz");
        assertThat(ingest.holdings.log().last()).isEqualTo(1);
        add("warcs/c.warc.gz");
        mirror(false);
        assertThat(mirror(true).problems()).isEmpty();
    }

    @Test
    void aCollectionWithFilesOfItsOwnCannotBecomeAMirror() throws IOException {
        add("warcs/a.warc.gz");
        ingest.submit(ingest.holdings, gzip(Rec.warcinfo()));
        assertThatThrownBy(() -> mirror(false)).hasMessageContaining("holds files of its own");
    }

    @Test
    void aSourceWithAnotherHistoryIsRefused() throws IOException {
        add("warcs/a.warc.gz");
        mirror(false);
        source = ingest.archive.collection("another");
        add("warcs/b.warc.gz");
        assertThatThrownBy(() -> mirror(false)).hasMessageContaining("does not list this mirror's last log entry");
    }

    @Test
    void anEntryThatNamesAFileOutsideTheMirroredFoldersIsRefused() throws IOException {
        add("incoming/a");
        assertThatThrownBy(() -> mirror(false)).hasMessageContaining("names a file that no collection has");
        assertThat(ingest.holdings.store().exists("incoming/a")).isFalse();
    }
}

package org.warcline.ingest.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class IneligibleOriginalsTest {
    @TempDir
    Path root;

    private int[] ineligible(Rec... records) throws IOException {
        Holdings holdings = new Archive(new FolderStore(root), new Scratch(root)).collection("c");
        Accepted accepted = new SubmissionReceiver(1 << 20, 1)
                .receive(
                        holdings,
                        new OfferedFile("a.warc", true, null, null, false),
                        new ByteArrayInputStream(Octs.bytes(Octs.plain(records))))
                .submission();
        return accepted.inCustody().readBarred(holdings.store()).stream().toArray();
    }

    @Test
    void capturesThatShareKeyAndSecondAreIneligible() throws IOException {
        assertThat(ineligible(
                        Rec.response("http://example.org/a", "1"),
                        Rec.response("http://example.org/a", "2").at(1),
                        Rec.response("http://example.org/b", "3"),
                        Rec.response("https://www.example.org/A", "4")))
                .containsExactly(0, 3);
    }

    @Test
    void theAnswerToAPostIsIneligibleWhereverItsRequestIs() throws IOException {
        Rec early = Rec.request("POST", "http://example.org/far", "", "");
        Rec named = Rec.response("http://example.org/late", "");

        assertThat(ineligible(
                        early,
                        named,
                        Rec.response("http://example.org/next", ""),
                        Rec.request("PUT", "http://example.org/next", "", ""),
                        Rec.response("http://example.org/far", "").with("WARC-Concurrent-To", early.id()),
                        Rec.request("POST", "http://example.org/late", "", "").with("WARC-Concurrent-To", named.id()),
                        Rec.request("GET", "http://example.org/far", "", "").at(1),
                        Rec.response("http://example.org/far", "").at(1)))
                .containsExactly(1, 2, 4);
    }

    @Test
    void findsCoincidencesAmongMoreHashesThanOnePassHolds() throws IOException {
        try (SharedHashFinder sharedHashes = new SharedHashFinder(new Scratch(root))) {
            for (int i = 0; i < 1_200_000; i++) {
                long hash = (i == 1_100_000 ? 7 : i == 1_100_001 ? 8 : i) * 0x9E3779B97F4A7C15L;
                sharedHashes.add(hash);
                sharedHashes.lookUp(hash, i, true);
            }

            assertThat(sharedHashes.hits().stream().toArray()).containsExactly(7, 8, 1_100_000, 1_100_001);
        }
    }
}

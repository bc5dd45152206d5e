package org.warcline.ingest.harvest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.api.sync.RemoteSource;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Accepted;
import org.warcline.ingest.remote.TestSite;
import org.warcline.ingest.submission.TestIngest;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class WasapiHarvesterTest {
    @TempDir
    Path root;

    private TestIngest ingest;
    private final TestSite site = new TestSite();
    private final String crawl = gzip(Rec.warcinfo());

    @AfterEach
    void stop() {
        ingest.close();
        site.close();
    }

    @BeforeEach
    void start() throws IOException {
        ingest = new TestIngest(root);
        site.put("/a", crawl);
    }

    private Map<String, Object> file(String name, String type, String... locations) {
        return Map.of(
                "filename",
                name,
                "filetype",
                type,
                "checksums",
                Map.of("md5", hex("MD5", crawl)),
                "locations",
                List.of(locations));
    }

    private void page(String path, String next, Object... files) {
        site.put(path, Octs.text(Json.compact(Map.of("next", next, "files", List.of(files)))));
    }

    private SyncResult harvest() throws IOException {
        return new HarvestService(ingest.submissions, ingest.backpressure, ingest.settings, ingest.clock)
                .harvestWasapi(ingest.holdings, new RemoteSource(site.url("/webdata"), null, null), false);
    }

    @Test
    void everyPageIsReadOnceAndOnlyArchivesAreFetched() throws IOException {
        page("/webdata", "/second", file("a.cdx", "cdx", "/index"));
        page("/second", "/webdata", file("a.warc.gz", "warc", "/a"));
        harvest();
        assertThat(site.requests).containsExactly("/webdata", "/second", "/a");
        assertThat(ingest.accepted()).extracting(Accepted::name).containsExactly("a.warc.gz");
        assertThat(ingest.accepted()).extracting(Accepted::checksum).containsExactly("md5:" + hex("MD5", crawl));
    }

    @Test
    void aFileWhoseLocationIsSignedAnewIsNotFetchedAgain() throws IOException {
        page("/webdata", "", file("a.warc.gz", "warc", "/a?signature=1"));
        harvest();
        page("/webdata", "", file("a.warc.gz", "warc", "/a?signature=2"));
        assertThat(harvest().unchanged()).isEqualTo(1);
        assertThat(site.requests).containsOnlyOnce("/a");
    }

    @Test
    void theNextLocationIsTriedAndAFileWithNoneIsAProblem() throws IOException {
        page("/webdata", "", file("a.warc.gz", "warc", "/absent", "/a"), file("b.warc.gz", "warc"));
        assertThat(harvest().problems()).containsExactly("b.warc.gz: the source gives no location for it.");
        assertThat(ingest.submittedFiles()).containsExactly(crawl);
    }
}

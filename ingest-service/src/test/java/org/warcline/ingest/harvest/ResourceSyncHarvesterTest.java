package org.warcline.ingest.harvest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Store;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.TestSite;
import org.warcline.ingest.submission.TestIngest;
import org.warcline.warc.fixture.Rec;

class ResourceSyncHarvesterTest {
    private static final Instant START = Instant.parse("2024-01-01T00:00:00Z");

    @TempDir
    Path root;

    private TestIngest ingest;
    private final TestSite site = new TestSite();
    private final List<String> changes = new ArrayList<>();
    private final Map<String, String> present = new TreeMap<>();
    private boolean isWarcline;

    @AfterEach
    void stop() {
        ingest.close();
        site.close();
    }

    @BeforeEach
    void start() throws IOException {
        ingest = new TestIngest(root);
    }

    /** Each change comes a second after the last. */
    private void publish(String path, String body, String... headers) {
        Instant now = START.plusSeconds(changes.size() + 1L);
        String hash = "hash='md5:" + hex("MD5", body) + "'";
        site.put(path, body, headers);
        present.put(path, site.entry(path, hash));
        changes.add(site.entry(path, "change='updated' datetime='" + now + "' " + hash));
        site.put("/all", TestSite.list("capability='resourcelist' at='" + now + "'", present.values()));
        site.put("/changes", TestSite.list("capability='changelist' from='" + START + "'", changes));
    }

    private void forgetChanges() {
        site.put(
                "/changes",
                TestSite.list("capability='changelist' from='" + START.plusSeconds(changes.size()) + "'", List.of()));
    }

    private SyncResult harvest(boolean audit) throws IOException {
        return new HarvestService(ingest.submissions, ingest.backpressure, ingest.settings, ingest.clock)
                .harvestResourceSync(
                        ingest.holdings,
                        site.reader(),
                        new ResourceSyncEndpoints(site.url("/all"), site.url("/changes"), null, isWarcline),
                        audit);
    }

    private String sync() throws IOException {
        SyncResult result = harvest(false);
        assertThat(result.problems()).isEmpty();
        return "%s: %s new, %s updated, %s deleted"
                .formatted(result.kind(), result.created(), result.updated(), result.deleted());
    }

    @Test
    void anArchiveIsSubmittedAsItIsAndAnyOtherFileInAResourceRecord() throws IOException {
        String crawl = gzip(Rec.warcinfo());
        publish("/crawl.warc.gz", crawl);
        publish("/paper.txt", "Text", "Content-Type", "text/plain");
        sync();
        assertThat(ingest.submittedFiles())
                .hasSize(2)
                .contains(crawl)
                .anySatisfy(file -> assertThat(file)
                        .contains("WARC-Type: resource", site.url("/paper.txt"), "text/plain", "\r\n\r\nText\r\n"));
    }

    @Test
    void aChangeListThatHasForgottenThePastLeadsToOneNewBaseline() throws IOException {
        publish("/first", "first");
        sync();
        publish("/missed", "missed");
        publish("/last", "last");
        forgetChanges();
        assertThat(sync()).startsWith("baseline: 2 new");
        assertThat(sync()).startsWith("incremental: 0 new");
    }

    @Test
    void aResourceThatABaselineLacksIsRecordedAsDeleted() throws IOException {
        publish("/gone", "gone");
        sync();
        present.clear();
        publish("/other", "other");
        forgetChanges();
        assertThat(sync()).isEqualTo("baseline: 1 new, 0 updated, 1 deleted");
        assertThat(ingest.submittedFiles())
                .filteredOn(file -> file.contains("deletedAtSource: "))
                .hasSize(1);
    }

    @Test
    void anAuditNamesTheDifferencesAndFetchesNoResource() throws IOException {
        publish("/paper", "first draft");
        sync();
        publish("/paper", "second draft");
        publish("/new", "new");
        site.requests.clear();
        assertThat(harvest(true).problems())
                .containsExactlyInAnyOrder("changed: " + site.url("/paper"), "missing: " + site.url("/new"));
        assertThat(site.requests).containsOnly("/all", "/changes");
    }

    @Test
    void aResourceWithAWrongHashDoesNotStopTheOthersAndIsTriedAgain() throws IOException {
        publish("/first", "first");
        sync();
        publish("/second", "second");
        publish("/third", "third");
        site.put("/second", "rotten");
        SyncResult result = harvest(false);
        assertThat(result.created()).isEqualTo(1);
        assertThat(result.problems()).singleElement().asString().contains(site.url("/second"), hex("MD5", "second"));
        site.put("/second", "second");
        publish("/fourth", "fourth");
        assertThat(sync()).startsWith("incremental: 2 new");
    }

    @Test
    void aDownloadThatBreaksOffGoesOnWhereItStopped() throws IOException {
        String body = payload(1, 50_000);
        publish("/large", body);
        site.on("/large", first -> {
            site.on(
                    "/large",
                    second -> TestSite.reply(
                            second, 206, body.substring(25_000), "Content-Range", "bytes 25000-49999/50000"));
            first.sendResponseHeaders(200, body.length());
            first.getResponseBody().write(bytes(body), 0, 25_000);
            first.getResponseBody().flush();
        });
        sync();
        assertThat(site.requests).contains("/large bytes=25000-");
        assertThat(ingest.submittedFiles()).singleElement().asString().contains(body);
    }

    @Test
    void aMalformedChangeListFailsTheSyncAndSkipsNothing() throws IOException {
        publish("/first", "first");
        sync();
        publish("/second", "second");
        site.put("/changes", "<urlset>\n<url><loc>");
        assertThatThrownBy(this::sync).hasMessageContainingAll("/changes, line 2", "no ResourceSync document");
        publish("/third", "third");
        assertThat(sync()).startsWith("incremental: 2 new");
    }

    @Test
    void aLandingPagesSignpostingIsFollowedAndKept() throws IOException {
        site.put("/item.pdf", "The item", "Content-Type", "application/pdf");
        site.put("/record.xml", "<dc/>", "Content-Type", "application/xml");
        publish(
                "/landing",
                "<link rel=describedby href=record.xml>",
                "Content-Type",
                "text/html",
                "Link",
                "<item.pdf>; rel=item, <urn:example:1>; rel=\"identifier\"");
        sync();
        assertThat(ingest.submittedFiles())
                .satisfiesExactlyInAnyOrder(
                        file -> assertThat(file).contains(site.url("/item.pdf"), "\r\n\r\nThe item\r\n"),
                        file -> assertThat(file).contains(site.url("/record.xml"), "\r\n\r\n<dc/>\r\n"),
                        file -> assertThat(file).contains("WARC-Type: metadata", "\"cite-as\":[\"urn:example:1\"]"));
    }

    @Test
    void aPartThatIsMissingIsListedAndItsPageIsStillImported() throws IOException {
        publish("/landing", "A page", "Link", "<absent.pdf>; rel=item");
        assertThat(sync()).startsWith("baseline: 1 new");
        assertThat(new Concerns(ingest.holdings).raised())
                .extracting(Concern::subject)
                .containsExactly(site.url("/absent.pdf"));
    }

    @Test
    void anotherWarclineGetsANewBaselineEachDay() throws IOException {
        isWarcline = true;
        publish("/files/c/warcs/a.warc.gz", gzip(Rec.warcinfo()));
        publish("/files/c/derived/a.warc.gz", gzip(Rec.warcinfo()));
        assertThat(sync()).startsWith("baseline: 1 new");
        ingest.clock.advance(Duration.ofHours(23));
        assertThat(sync()).startsWith("incremental: 0 new");
        ingest.clock.advance(Duration.ofHours(2));
        assertThat(sync()).startsWith("baseline: 0 new");
    }

    @Test
    void anImportThatADeadProcessBeganIsTakenOverAfterTwoMinutes() throws IOException {
        publish("/paper", "text");
        new ImportHistory(ingest.holdings, ArchiveLayout.HARVESTS + "/" + Store.nameFor(site.url("/all")), ingest.clock)
                .set(new ImportHistory.ImportedVersion(
                        site.url("/paper"),
                        "",
                        "0".repeat(64),
                        "0".repeat(64),
                        true,
                        ingest.clock.instant().toString()));
        assertThat(harvest(false).problems()).singleElement().asString().contains("another sync");
        ingest.clock.advance(Duration.ofMinutes(2));
        assertThat(sync()).startsWith("baseline: 1 new");
    }
}

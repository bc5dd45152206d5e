package org.warcline.system.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.json.Json;
import org.warcline.archive.status.Status;
import org.warcline.archive.store.FolderStore;
import org.warcline.cli.Warcline;
import org.warcline.dedupe.DedupeService;
import org.warcline.dedupe.rebuild.RebuildCheckpoint;
import org.warcline.index.IndexService;
import org.warcline.ingest.IngestService;
import org.warcline.platform.ServiceRuntime;
import org.warcline.platform.http.SubmissionQuery;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.CollectionCopy;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class LargeCollectionTest {
    private static final int FEW = 20;
    private static final int MANY = 2000;
    private static final ArchiveRequests REQUESTS = new ArchiveRequests();
    private static final AtomicInteger PAGES = new AtomicInteger();

    @TempDir
    static Path data;

    private static ServiceRuntime services;
    private static Shelf shelf;
    private static String api;
    private static String first;
    private static Map<String, IntSummaryStatistics> withFew;

    @BeforeAll
    static void fill() throws IOException {
        LoadedSettings settings = LoadedSettings.load(
                Map.of(
                        "data",
                        data.toString(),
                        "port",
                        "0",
                        "kafka.partitions",
                        "2",
                        "kafka.bootstrap-servers",
                        Server.shared().kafka(),
                        "kafka.topic-prefix",
                        "large"),
                Map.of());
        services = ServiceRuntime.start(
                settings,
                new ProcessRole(List.of(IngestService.NAME, DedupeService.NAME, IndexService.NAME), true),
                REQUESTS.counting(new FolderStore(data.resolve("archive"))));
        shelf = new Server(data, services.url().toString(), Server.shared().kafka()).collection("large");
        api = shelf.route("api/collections");
        first = upload();
        fillUpTo(FEW);
        withFew = costs();
        fillUpTo(MANY);
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(services).ifPresent(ServiceRuntime::close);
    }

    private static String url(int page) {
        // Every tenth is a home page, and so has a catalogue record.
        return page > 0 && page % 10 == 1 ? "http://site" + page + ".example/" : "http://example.org/" + page;
    }

    /** Returns the ID. */
    private static String upload() {
        int page = PAGES.getAndIncrement();
        String file = Octs.gzip(Rec.response(url(page), Octs.payload(page, 600)));
        Wait.until(
                "the upload is accepted",
                () -> Http.send("POST", api + "/submissions?derive=false&name=" + page + ".warc.gz", file)
                                        .status()
                                / 100
                        == 2);
        return Octs.hex("SHA-256", file);
    }

    private static void fillUpTo(int submissions) throws IOException {
        IntStream.range(PAGES.get(), submissions).parallel().forEach(any -> upload());
        settle();
    }

    private static void settle() throws IOException {
        Wait.until("all is indexed", () -> {
            JsonNode state = Http.get(api + "/index").json();
            return state.path("ready").asBoolean()
                    && state.path("inCustody").asInt()
                                    + state.path("lag").asInt()
                                    + state.path("searchLag").asInt()
                            == 0
                    && Http.get(api + "/status?limit=0").status() == 200;
        });
    }

    private static String order(int page, boolean confirmed) {
        return "{\"url\": \"%s\", \"reason\": \"A court order\", \"by\": \"The registrar\", \"confirmed\": %s}"
                .formatted(url(page), confirmed);
    }

    private static void erase(int page, boolean confirmed) throws IOException {
        String job = Http.send("POST", api + "/erase", order(page, confirmed))
                .json()
                .get("id")
                .asText();
        Wait.until(
                "the job is done",
                () -> Http.get(api + "/erase/" + job)
                        .json()
                        .get("state")
                        .asText()
                        .equals("done"));
        Wait.until(
                "the erasure has ended",
                () -> shelf.holdings().currentRules().takedowns().erasing().isEmpty());
    }

    private static Map<String, IntSummaryStatistics> costs() {
        Map<String, IntSummaryStatistics> costs = new LinkedHashMap<>();
        costs.put(
                "an erasure",
                REQUESTS.during(
                        () -> {
                            upload();
                            settle();
                            erase(0, false);
                        },
                        () -> erase(PAGES.get() - 1, true)));
        costs.put("an upload", REQUESTS.during(LargeCollectionTest::settle, () -> {
            upload();
            Wait.until(
                    "it is released",
                    () -> Custody.list(shelf.holdings().store()).isEmpty());
        }));
        costs.put(
                "a block",
                REQUESTS.during(
                        LargeCollectionTest::settle,
                        () -> assertThat(Http.send("POST", api + "/block", order(-PAGES.incrementAndGet(), false))
                                        .status())
                                .isEqualTo(200)));
        for (String path : List.of(
                "/",
                "/console/large",
                "/console/large?page=1",
                "/console/large/submissions/" + first,
                "/console/large/submissions/" + first + "/records/0",
                "/console/large/timeline?url=" + url(0),
                "/search?q=page",
                "/api/collections/large/status?limit=5",
                "/api/collections/large/submissions?limit=5",
                "/api/collections/large/submissions?limit=5&state=done&cursor=" + first,
                "/api/collections/large/submissions?name=1.warc.gz",
                "/api/collections/large/failed",
                "/api/search?q=page",
                "/cdx/large?url=example.org/*&limit=5",
                "/api/collections/large/report",
                "/console/large/report",
                "/oai?verb=ListIdentifiers&metadataPrefix=oai_dc",
                "/oai?verb=ListRecords&metadataPrefix=marc21",
                "/id/large",
                "/id/large/" + first,
                "/wasapi/v1/webdata?collection=large&page_size=5",
                "/wasapi/v1/webdata?collection=large&page_size=5&page=3")) {
            costs.put(
                    path,
                    REQUESTS.during(
                            LargeCollectionTest::settle,
                            () -> assertThat(Http.get(shelf.server().url() + path)
                                            .status())
                                    .as(path)
                                    .isEqualTo(200)));
        }
        return costs;
    }

    @Test
    void eachPageAnUploadABlockAndAnErasureCostWhatTheyDidAtTwentySubmissions() {
        assertThat(withFew.get("an upload").getMin()).isGreaterThan(20);
        assertThat(costs()).allSatisfy((work, withMany) -> {
            // What follows a change runs beside it, and may end on either side of its answer. A page has no such work.
            boolean isPage = work.startsWith("/");
            int allowed =
                    isPage ? withFew.get(work).getMin() : withFew.get(work).getMax();
            assertThat(withMany.getMin()).as(work).isLessThanOrEqualTo(allowed);
        });
    }

    @Test
    void theListsWithoutALimitHaveWhatReadingEveryReceiptGives() throws IOException {
        settle();
        JsonNode stored = Json.MAPPER.readTree(Json.compact(Status.of(shelf.holdings())));

        assertThat(stored.get("submissions").size()).isGreaterThan(SubmissionQuery.LARGEST_PAGE);
        assertThat(Http.get(api + "/submissions").json()).isEqualTo(stored.get("submissions"));
        JsonNode served = ((ObjectNode) Http.get(api + "/status").json()).without(List.of("lag", "links"));
        // A collection of this size scales the share of local/ from an earlier measurement.
        assertThat(served.at("/totals/onDisk").asLong())
                .isCloseTo(stored.at("/totals/onDisk").asLong(), withinPercentage(1));
        for (JsonNode status : List.of(served, stored)) {
            status.withObject("/totals").remove("onDisk");
            status.withObject("/totals/parts").remove("bookkeeping");
        }
        assertThat(served).isEqualTo(stored);
    }

    @Test
    @Tag("long")
    void aRebuildThatIsKilledGoesOnWhereItWas(@TempDir Path other) throws IOException {
        settle();
        CollectionCopy.copyFolder(
                shelf.folder(),
                Files.createDirectories(other.resolve("archive")).resolve("large"));
        Holdings copy = new Archive(new FolderStore(other.resolve("archive")), new Scratch(other)).collection("large");
        List<String> ids = copy.receipts().ids();
        Path firstTable = other.resolve("archive/large")
                .resolve(copy.receipts()
                        .latestCopy(ids.get(0))
                        .orElseThrow()
                        .table()
                        .path());

        for (boolean isFill : List.of(true, false)) {
            Object[] command = isFill
                    ? new Object[] {"rebuild", "--json", "--data", other}
                    : new Object[] {"rebuild", "--json", "--data", other, "--collection", "large"};
            try (Child killed = Child.java(Warcline.class, command)) {
                Wait.until(
                        "it has a checkpoint",
                        () -> RebuildCheckpoint.read(copy, isFill).isPresent() || !killed.isAlive());
            }
            assertThat(RebuildCheckpoint.read(copy, isFill).orElseThrow().files())
                    .isLessThan(ids.size());
            // A rebuild that began again would fail on this.
            Path away = Files.move(firstTable, other.resolve("away"));
            try (Child resumed = Child.java(Warcline.class, command)) {
                assertThat(resumed.finish().ok().json().at("/large/files").asInt())
                        .isEqualTo(ids.size());
            }
            Files.move(away, firstTable);
            assertThat(RebuildCheckpoint.read(copy, isFill)).isEmpty();
        }
        try (Child listing = Child.java(Warcline.class, "cdx", "--data", other, "--collection", "large")) {
            assertThat(listing.finish().ok().out())
                    .isEqualTo(shelf.run("cdx").ok().out());
        }
    }
}

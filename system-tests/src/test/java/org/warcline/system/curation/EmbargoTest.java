package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Year;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.FakeOutbackCdx;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.TestClock;
import org.warcline.warc.fixture.Wait;

/** The pages are from 2024, so an embargo of 50 years holds until the clock is moved. */
class EmbargoTest {
    private static final MarkedPages EMBARGOED = new MarkedPages("young.example", "zqyoung");
    private static final MarkedPages BLOCKED = new MarkedPages("sued.example", "zqsued");
    private static final String NOTICE = "Only in the reading room.";
    private static final String SETTINGS = """
            access:
              clients:
                keeper: {token: admin-token, grants: ['admin:*']}
                curator: {token: curator-token, grants: ['curator:*']}
                reader: {token: reader-token, grants: ['reader:*']}
                room-pywb: {token: room-token, point: room}
                partner: {token: mirror-token, grants: ['mirror:*']}
              points:
                room: {grants: ['reader:*']}
            """;

    private final TestClock clock = new TestClock();
    private final FakeOutbackCdx feed = new FakeOutbackCdx();
    private Shelf shelf;

    private Run run(Object... arguments) {
        return shelf.run(ObjectArrays.concat(arguments, "--token=admin-token")).ok();
    }

    private static Http get(Shelf from, String url, String flag, String token) throws IOException {
        return Http.get(from.route("web") + "/20240305101500" + flag + "/" + url, "Authorization", "Bearer " + token);
    }

    private void awaitFeedHasWhatAReaderSees() {
        Set<String> seen = Set.copyOf(
                shelf.run("cdx", "--token=reader-token").ok().out().lines().toList());
        Wait.until("the feed has " + seen, () -> feed.lines.equals(seen));
    }

    private static List<String> seen(RouteWalk routes, String token, MarkedPages pages) throws IOException {
        List<RouteWalk.Answer> answers = routes.walk(token);
        assertThat(answers).noneMatch(answer -> answer.status() == 500);
        return NoTraceTest.traces(answers, pages.words(), false, pages);
    }

    private static void awaitSeenAsBefore(RouteWalk routes, MarkedPages pages, List<String> before) {
        Awaitility.await()
                .pollInSameThread()
                .atMost(Duration.ofSeconds(Long.getLong("wait.seconds", 180)))
                .untilAsserted(() -> assertThat(requests(seen(routes, null, pages)))
                        .containsExactlyInAnyOrderElementsOf(requests(before)));
    }

    /** The name of a dump has the length of the log. */
    private static List<String> requests(List<String> traces) {
        return traces.stream()
                .map(trace -> trace.replaceFirst("(?s): .*", "").replaceFirst("dump-1-\\d+", "dump"))
                .toList();
    }

    @Test
    @Tag("slow")
    void anEmbargoLapsesAndABlockExpiresOnEveryRouteInTheFeedAndOnAMirror(@TempDir Path data) throws IOException {
        try (Site outback = new Site();
                Deployment source = new Deployment(data.resolve("source"));
                Deployment mirror = new Deployment(data.resolve("mirror"))) {
            Stream.of("/default", "/default/delete").forEach(path -> outback.on(path, feed));
            shelf = source.start(
                            SETTINGS + "index.feed: {url: '%s', collections: default}".formatted(outback.url()), clock)
                    .collection("default");
            run("collections", "--public");
            for (int i = 0; i < 3; i++) {
                run(ObjectArrays.concat(
                        "ingest",
                        shelf.save(EMBARGOED.files().get(i), BLOCKED.files().get(i))
                                .toArray()));
            }
            run("annotate", "--url", EMBARGOED.url("url"), "--title", "Tides and " + EMBARGOED.word("note"));
            shelf.server()
                    .collection("private")
                    .run(
                            "ingest",
                            shelf.save(gzip(Rec.response("http://example.org/", "Ours")))
                                    .get(0),
                            "--token=admin-token")
                    .ok();
            RouteWalk routes = new RouteWalk(
                    shelf,
                    List.copyOf(Sets.union(Set.copyOf(EMBARGOED.urls()), Set.copyOf(BLOCKED.urls()))),
                    List.of(EMBARGOED.word("text"), BLOCKED.word("text"), EMBARGOED.word("note")));
            routes.learn(Line.parseAll(run("cdx").out()), "admin-token");
            List<String> embargoedBefore = seen(routes, null, EMBARGOED);
            List<String> blockedBefore = seen(routes, null, BLOCKED);

            run(
                    "block",
                    "--url=*." + EMBARGOED.host(),
                    "--embargo=50 y",
                    "--except=room",
                    "--notice",
                    NOTICE,
                    "--reason=Legal deposit");
            run(
                    "block",
                    "--url=*." + BLOCKED.host(),
                    "--expires",
                    clock.instant().plus(Duration.ofDays(30)),
                    "--reason=An injunction",
                    "--by=The registrar");
            run("rebuild");
            assertThat(seen(routes, null, EMBARGOED)).isEmpty();
            assertThat(seen(routes, "reader-token", EMBARGOED)).isEmpty();
            // A crawler must not refer to an original that anybody is kept from.
            assertThat(seen(routes, "room-token", EMBARGOED))
                    .hasSameSizeAs(embargoedBefore.stream()
                            .filter(trace -> !trace.startsWith("/dedupe/"))
                            .toList());
            assertThat(seen(routes, "room-token", BLOCKED)).isEmpty();
            awaitFeedHasWhatAReaderSees();
            assertEachIsToldWhatTheyMayKnow();

            Shelf copy = mirror.start("""
                    {tokens: {read: reader-token, write: admin-token}, sync: {mirrors.default: '%s', tokens.default: mirror-token, interval: off}}
                    """.formatted(source.url()), clock).collection("default");
            Wait.until(
                    "the mirror has all",
                    () -> copy.run("cdx", "--token=reader-token")
                                    .out()
                                    .equals(shelf.run("cdx", "--token=reader-token")
                                            .out())
                            && get(copy, EMBARGOED.url("url"), "id_", "reader-token")
                                            .status()
                                    == 451);

            clock.advance(Duration.ofDays(31));
            awaitSeenAsBefore(routes, BLOCKED, blockedBefore);
            assertThat(seen(routes, null, EMBARGOED)).isEmpty();
            assertThat(run("block", "--list").out()).contains("Legal deposit").doesNotContain("An injunction");
            awaitFeedHasWhatAReaderSees();

            clock.advance(Duration.ofDays(50 * 366));
            awaitSeenAsBefore(routes, EMBARGOED, embargoedBefore);
            awaitFeedHasWhatAReaderSees();
            assertThat(get(copy, EMBARGOED.url("url"), "id_", "reader-token").status())
                    .isEqualTo(200);
            assertThat(get(copy, BLOCKED.url("url"), "id_", "reader-token").status())
                    .isEqualTo(200);
            assertThat(outback.requests).noneMatch(request -> request.contains("/private"));
        }
    }

    private void assertEachIsToldWhatTheyMayKnow() throws IOException {
        assertThat(get(shelf, EMBARGOED.url("url"), "id_", "reader-token"))
                .extracting(Http::status, Http::body)
                .containsExactly(451, "{\"message\":\"" + NOTICE + "\"}");
        assertThat(get(shelf, BLOCKED.url("url"), "id_", "reader-token").body())
                .isEqualTo(get(shelf, BLOCKED.url("none"), "id_", "reader-token")
                        .body()
                        .replace("none", "url"));
        assertThat(shelf.run("get", BLOCKED.url("url"), "--token=curator-token")
                        .expect(1)
                        .err())
                .contains("by keeper (noted as The registrar)", "An injunction", "--blocked");
        assertThat(shelf.run("get", BLOCKED.url("url"), "--blocked", "--token=curator-token")
                        .ok()
                        .out())
                .contains(BLOCKED.word("text"));
        assertThat(get(shelf, BLOCKED.url("url"), "bl_", "curator-token").body())
                .contains(BLOCKED.word("text"));
        String timeline = shelf.route("console") + "/timeline?url=" + BLOCKED.url("url");
        assertThat(Http.get(timeline, "Authorization", "Bearer curator-token").body())
                .contains("An injunction", "blocked=true");
        assertThat(Http.get(timeline + "&blocked=true", "Authorization", "Bearer curator-token")
                        .body())
                .contains("/records/");
        assertThat(run("audit", "--kind=look", "--user=curator").out().lines()).hasSize(5);
        Run restore = shelf.run("restore", "--to", shelf.inputs().resolve("restored"), "--token=curator-token");
        assertThat(restore.err() + restore.out())
                .contains("the role mirror or admin")
                .doesNotContain("mends");
    }

    @Test
    void anEmbargoOnAllHidesTheYoungFromCountsAndListsAndLiftingItLeavesAPlainBlock(@TempDir Path data)
            throws IOException {
        try (Deployment deployment = new Deployment(data)) {
            shelf = deployment.start(SETTINGS, clock).collection("default");
            run(ObjectArrays.concat(
                    "ingest",
                    shelf.save(
                                    gzip(Rec.response("http://example.org/", "Old tides")
                                            .with("WARC-Date", "2001-01-01T00:00:00Z")),
                                    gzip(Rec.response("http://example.org/", "New tides")))
                            .toArray()));
            String id = run(
                            "block",
                            "--url=*",
                            "--embargo=%d y".formatted(Year.now(clock).getValue() - 2010),
                            "--except=room",
                            "--reason=Legal deposit",
                            "--json")
                    .json()
                    .at("/0/number")
                    .asText();
            for (String token : List.of("reader-token", "room-token")) {
                int shown = token.equals("room-token") ? 2 : 1;
                JsonNode search = Http.get(deployment.url() + "/api/search?q=tides", "Authorization", "Bearer " + token)
                        .json();
                assertThat(List.of(
                                search.get("total").asInt(),
                                search.at("/counts/year").size()))
                        .containsOnly(shown);
                assertThat(Http.get(deployment.url() + "/wasapi/v1/webdata", "Authorization", "Bearer " + token)
                                .json()
                                .get("count")
                                .asInt())
                        .isEqualTo(shown);
                assertThat(Http.get(
                                        shelf.route("resourcesync") + "/resourcelist.xml",
                                        "Authorization",
                                        "Bearer " + token)
                                .body()
                                .split("/warcs/", -1))
                        .hasSize(shown + 1);
            }
            assertThat(shelf.run("get", "example.org", "--token=reader-token")
                            .ok()
                            .out())
                    .isEqualTo("Old tides");
            assertThat(shelf.run("unblock", "--url=*", "--reason=Over", "--token=admin-token")
                            .expect(1)
                            .err())
                    .contains("--id");

            assertThat(run("block", "--url=*", "--until=2001", "--reason=A court order")
                            .out())
                    .contains("only captures made up to the end of 2001, in force until it is lifted");
            run("unblock", "--id", id, "--reason=The law has changed");
            assertThat(Line.parseAll(run("cdx").out()))
                    .extracting(Line::timestamp)
                    .containsExactly("20240305101500");
        }
    }
}

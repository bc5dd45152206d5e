package org.warcline.dedupe.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.takedown.Scope;
import org.warcline.dedupe.erasure.plan.ErasurePlan;
import org.warcline.dedupe.erasure.plan.ErasurePlanner;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.platform.state.StateDatabase;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.url.UrlPattern;

class ErasureLookupTest {
    private static final int PAGES = 30;

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private final List<Rec> captures = new ArrayList<>();
    private final Map<String, String> bodies = new HashMap<>();

    private static String url(Random random) {
        int page = random.nextInt(PAGES);
        return "http://" + (page % 5 == 0 ? "sub." : "") + "host" + page % 4 + ".org/" + page
                + (page % 7 == 0 ? "/" + "long".repeat(100) : "") + (page % 3 == 0 ? "?q=1" : "");
    }

    private Rec anyRecord(Random random) {
        Rec earlier = captures.isEmpty() ? null : captures.get(random.nextInt(captures.size()));
        String url = url(random);
        int time = random.nextInt(4) * 400;
        int kind = earlier == null ? 0 : random.nextInt(10);
        if (kind < 4) {
            String body = Octs.payload(random.nextInt(12), kind == 0 ? 40 : 900);
            Rec capture = Rec.response(url, body).at(time);
            captures.add(capture);
            bodies.put(capture.id(), body);
            return capture;
        }
        Rec revisit = Rec.revisit(url, "server-not-modified", "HTTP/1.1 304 Not Modified\r\n\r\n")
                .at(time);
        return switch (kind) {
            case 4 ->
                Rec.of("metadata", "urn:about:" + random.nextInt(), "text/plain", "links")
                        .with("WARC-Concurrent-To", earlier.id());
            case 5 ->
                Rec.of("resource", "urn:view:" + url, "image/png", "picture").at(time);
            case 6 -> revisit.with("WARC-Refers-To", earlier.id());
            case 7 ->
                revisit.with("WARC-Refers-To-Target-URI", earlier.get("WARC-Target-URI"))
                        .with("WARC-Refers-To-Date", earlier.get("WARC-Date"));
            case 8 ->
                Rec.revisit(url, "identical-payload-digest", Rec.OK)
                        .with("WARC-Payload-Digest", "sha1:" + Octs.sha1(bodies.get(earlier.id())))
                        .at(time);
            default -> Rec.request("GET", url, "", "").at(time);
        };
    }

    private static String anyPattern(Random random) {
        return switch (random.nextInt(6)) {
            case 0 -> "*.host" + random.nextInt(4) + ".org";
            case 1 -> "host" + random.nextInt(4) + ".org/1*";
            default -> url(random);
        };
    }

    private List<Object> plan(Scope scope, Collection<String> ids) throws IOException {
        ErasurePlan plan = ErasurePlanner.plan(
                archive.holdings(),
                scope,
                new ErasureReceipts(archive.holdings()).before(ErasureReceipts.NOT_ORDERED, ids));
        return List.of(
                plan.involvedSubmissions(),
                plan.captureCount(),
                plan.recordCount(),
                plan.dependentCount(),
                plan.examples(),
                plan.nextEdits(Set.of()));
    }

    private void erase(String pattern, String until) throws IOException {
        new ErasureJob(
                        archive.holdings(),
                        archive.announcer,
                        archive::concernedBy,
                        archive.clock,
                        archive.orderErasure(pattern, until))
                .advance(collection -> true);
        assertThat(archive.pendingErasures()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void afterAnyIngestsAndErasuresTheLookupGivesThePlanThatReadingEveryTableGives(long seed) throws IOException {
        Random random = new Random(seed);
        long spared = 0;
        for (int round = 0; round < 4; round++) {
            for (int file = 0; file < 10; file++) {
                archive.ingest(Stream.generate(() -> anyRecord(random))
                        .limit(1 + random.nextInt(3))
                        .toArray(Rec[]::new));
            }
            for (int question = 0; question < 15; question++) {
                Scope scope =
                        new Scope(UrlPattern.of(anyPattern(random)), "", random.nextBoolean() ? "" : "202403051022");
                Collection<String> found = archive.concernedBy(archive.holdings(), scope);
                List<String> all = archive.holdings().receipts().ids();
                assertThat(plan(scope, found)).as("%s", scope).isEqualTo(plan(scope, all));
                spared += all.size() - found.size();
            }
            erase(anyPattern(random), random.nextBoolean() ? "" : "202403051022");
        }
        assertThat(spared).isGreaterThan(500);
        assertThat(archive.problems()).isEmpty();
    }

    @Test
    void anErasedUrlLeavesTheLookup() throws IOException {
        Scope gone = new Scope(UrlPattern.of("example.org/gone"), "", "");
        Accepted submission = archive.ingest(
                Rec.response("http://example.org/gone", "secret"), Rec.response("http://example.org/kept", "kept"));
        assertThat(archive.concernedBy(archive.holdings(), gone)).containsExactly(submission.id());

        erase("example.org/gone", "");

        assertThat(archive.concernedBy(archive.holdings(), gone)).isEmpty();
        try (StateDatabase database = StateDatabase.open(archive.path("../../lookup"), IllegalStateException::new)) {
            assertThat(database.scan("").map(row -> row.key() + row.value(Object.class)))
                    .anyMatch(row -> row.contains("/kept"))
                    .noneMatch(row -> row.contains("/gone"));
        }
    }

    @Test
    void aSubmissionWhoseTableCouldNotBeReadConcernsEveryErasure() throws IOException {
        Accepted submission = archive.ingest(Rec.response("http://example.org/kept", "kept"));
        Path table = archive.path(archive.copy(submission).table().path());
        String sound = archive.damage(table, 40);
        Scope other = new Scope(UrlPattern.of("example.net/"), "", "");

        assertThatThrownBy(() -> archive.concernedBy(archive.holdings(), other)).hasMessageContaining(table.toString());
        Files.write(table, Octs.bytes(sound));

        assertThat(archive.concernedBy(archive.holdings(), other)).containsExactly(submission.id());
    }
}

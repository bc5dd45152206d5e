package org.warcline.system.conversion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Derivatives;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** An operator's policy, on a server of its own. */
class ConversionTest {
    private static final String SITE = "http://example.org/";

    @TempDir
    static Path data;

    private static Child serving;
    private static Server server;
    private Shelf shelf;

    @BeforeAll
    static void start() throws IOException {
        // A converter that waits must leave a worker for the other range.
        serving = Server.serve(data, Map.of("WARCLINE_CONVERT_WORKERS", "2"));
        server = Server.of(serving, data);
    }

    @AfterAll
    static void kill() throws IOException {
        serving.close();
    }

    @BeforeEach
    void newCollection() throws IOException {
        Files.deleteIfExists(data.resolve("policy.yml"));
        shelf = server.newCollection();
    }

    private static void policy(String... rules) throws IOException {
        Files.writeString(data.resolve("policy.yml"), "rules:\n- {" + String.join("}\n- {", rules) + "}");
    }

    private static Rec served(String name, String type, String body) {
        return Rec.response(SITE + name, "HTTP/1.1 200 OK\r\nContent-Type: " + type + "\r\n\r\n", body);
    }

    private Run ingest(Rec... records) throws IOException {
        return shelf.run("ingest", shelf.save(gzip(records)).get(0)).ok();
    }

    private void assertCostsOneFailure(Rec record, String rule, String cause) throws IOException {
        Run run = ingest(record, served("next", "text/html", "<p>The next page"));

        Derivatives made = Derivatives.of(shelf);
        assertThat(run.out()).contains("1 conversion and 2 metadata records; 1 conversion failed", cause);
        JsonNode status = shelf.run("status", "--json").ok().json();
        assertThat(status.at("/submissions/0/derived/failed")).singleElement().satisfies(failed -> {
            assertThat(failed.get("url").asText()).isEqualTo(record.get("WARC-Target-URI"));
            assertThat(failed.get("cause").asText()).contains(cause);
        });
        assertThat(status.get("formats").findValuesAsText("noRule")).containsOnly("0");
        assertThat(made.migrations("success")).hasSize(1);
        assertThat(made.migrations("fail"))
                .singleElement()
                .asString()
                .contains("the rule " + rule + ", version 1", cause, record.id().replaceAll("[<>]", ""));
        assertThat(made.ofType("conversion"))
                .extracting(Derivatives.Item::url, Derivatives.Item::text)
                .containsExactly(tuple(SITE + "next", "The next page\n"));
    }

    @Test
    void aConverterThatExitsAndTakesItsWorkerWithIt() throws IOException {
        policy("name: exits, from: text/css, to: text/plain, command: [sh, -c, 'kill -KILL $PPID']");

        assertCostsOneFailure(served("a", "text/css", "p {}"), "exits", "the worker process ended with exit code 137");
    }

    @Test
    void deriveAddsOnlyWhatIsMissing() throws IOException {
        String page = "<html><p>" + payload(1, 600);
        String file = gzip(
                served("page", "text/html", page),
                served("same", "text/html", page),
                served("style", "text/css", "p {}"));
        shelf.ingest(file).ok();
        assertThat(shelf.files("derived")).isEmpty();

        assertThat(shelf.run("derive").ok().out()).contains("1 conversion and 2 metadata records");
        assertThat(shelf.run("derive").ok().out()).contains("has all that the policy");
        assertThat(shelf.run("status").ok().out()).containsPattern("1 +4 bytes +0 +0 +1 +0 +text/css");

        policy("name: shout, from: text/css, to: text/plain, command: [tr, a-z, A-Z]");
        assertThat(shelf.run("derive").ok().out()).contains("1 conversion and 1 metadata record");
        policy(
                "name: shout, version: 2, from: text/css, to: text/plain, command: [tr, p, Q]",
                "name: idle, from: video/*, converter: text");
        shelf.run("derive").ok();
        MoreFiles.deleteRecursively(shelf.folder().resolve("local"), RecursiveDeleteOption.ALLOW_INSECURE);
        shelf.run("derive").ok();

        assertThat(Derivatives.of(shelf).ofType("conversion"))
                .extracting(
                        made -> made.field("Warcline-Rule") + " " + made.field("Warcline-Rule-Version"),
                        made -> made.text().substring(0, 4))
                .containsExactly(
                        tuple("html-to-text 1", payload(1, 4)), tuple("shout 1", "P {}"), tuple("shout 2", "Q {}"));
        assertThat(shelf.run("status").ok().out()).containsPattern("1 +4 bytes +1 +0 +0 +0 +text/css");
        shelf.assertWhole(shelf.save(file));
    }

    @Test
    void deriveRefusesAPolicyWithAMistake() throws IOException {
        shelf.ingest(gzip(served("a", "text/css", "p {}"))).ok();
        policy("name: a, from: text/css, converter: magic");

        assertThat(shelf.run("derive").expect(1).err()).contains("policy.yml, line 2: converter is \"magic\"");
    }

    @Test
    void aSegmentedRecordIsConvertedOnceItIsWhole() throws IOException {
        Rec first = served("long", "text/html", "<html><p>Begun here, ").with("WARC-Segment-Number", 1);
        Rec last = Rec.of("continuation", SITE + "long", null, "ended there.")
                .with("WARC-Segment-Number", 2)
                .with("WARC-Segment-Origin-ID", first.id())
                .with("WARC-Segment-Total-Length", first.block().length() + 12);

        ingest(first);
        assertThat(Derivatives.of(shelf).derived()).isEmpty();
        ingest(last);

        assertThat(Derivatives.of(shelf).ofType("conversion"))
                .extracting(Derivatives.Item::text)
                .containsExactly("Begun here, ended there.\n");
    }

    @Test
    @Tag("slow")
    void aKillMidwayLeavesEachDerivedRecordOnce() throws IOException {
        // The last record's program waits for a file, so the kill finds the first range stored and the second begun.
        Path gate = shelf.inputs().resolve("gate");
        policy(
                "name: gated, from: text/css, to: text/plain, command: [sh, -c, 'touch \"$0.reached\"; until test -e \"$0\"; do sleep 0.05; done; cat', '"
                        + gate + "']");
        Stream<Rec> pages = IntStream.range(0, 2100).mapToObj(i -> served("" + i, "text/html", "<html><p>Page " + i));
        String file = gzip(Stream.concat(pages, Stream.of(served("last", "text/css", "p {}")))
                .toArray(Rec[]::new));
        shelf.ingest(file).ok();
        assertThat(Http.send("POST", server.url() + "/api/collections/" + shelf.name() + "/derive", "")
                        .status())
                .isEqualTo(202);
        Wait.until(
                "one range is stored",
                () -> Files.exists(Path.of(gate + ".reached"))
                        && shelf.files("derived").size() == 1);

        serving.close();
        Files.createFile(gate);
        start();
        Shelf again = server.collection(shelf.name());
        again.run("derive").ok();

        Derivatives made = Derivatives.of(again);
        assertThat(made.ofType("conversion"))
                .extracting(Derivatives.Item::url)
                .hasSize(2101)
                .doesNotHaveDuplicates();
        assertThat(made.ofType("metadata"))
                .extracting(Derivatives.Item::url)
                .hasSize(2101)
                .doesNotHaveDuplicates();
        assertThat(made.migrations("success")).hasSize(2);
        again.assertWhole(again.save(file));
    }
}

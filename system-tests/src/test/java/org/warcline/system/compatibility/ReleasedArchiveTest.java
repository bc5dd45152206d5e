package org.warcline.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.Crawls;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.compatibility.release.Served;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Wait;

/** An archive that a release wrote, in the hands of the present code. */
class ReleasedArchiveTest {
    private static final Build BUILD = Build.PRESENT;
    private static final List<String> RESTORABLE =
            List.of("first.warc.gz", "second.warc.gz", "old.arc", "damaged.warc.gz");

    @TempDir
    Path data;

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void isVerifiedAndRestoredAsItIs(Pin pin) throws IOException {
        pin.unpack(data);
        BUILD.run("verify", "--data", data).ok();
        assertRestores("harbour", RESTORABLE);
        assertRestores("arrivals", List.of("early.warc.gz", "custody.warc.gz"));
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void isServedAndExtended(Pin pin) throws IOException {
        try (Served server = Served.start(BUILD, pin.unpack(data), 0, "")) {
            // The release's submission in custody is finished unasked.
            String custody = Octs.hex("SHA-256", input("custody.warc.gz"));
            Wait.until(
                    "it is indexed",
                    () -> server.get("/api/collections/arrivals/index/" + custody)
                            .json()
                            .path("indexed")
                            .asBoolean());
            assertThat(captures(server, "arrivals", "202403101015")).containsExactly("news.txt", "tides.txt revisit");

            // Duplicates of a first crawl, of an ARC record, and of the record that the erasure made an original.
            server.run(BUILD, "harbour", "ingest", "--no-derive", data.resolve("inputs/later.warc.gz"))
                    .ok();
            assertThat(captures(server, "harbour", "202403111015"))
                    .containsExactly(
                            " revisit",
                            "511/a",
                            "511/b",
                            "512/a",
                            "512/b revisit",
                            "berths.txt revisit",
                            "ferry.txt revisit");
            assertThat(get(server, "").ok().out()).contains("The lighthouse is open.");
            assertThat(get(server, "berths.txt").ok().out()).startsWith("Berth four is being dredged.");
            assertThat(get(server, "ferry.txt").ok().out()).startsWith("The ferry leaves on the hour.");

            // The block holds for what came before and after, and the erased file adds nothing when it comes again.
            server.run(BUILD, "harbour", "ingest", "--no-derive", data.resolve("inputs/withdrawn.warc.gz"))
                    .ok();
            assertThat(server.run(BUILD, "harbour", "cdx").ok().out())
                    .contains("/hours.txt")
                    .doesNotContain("/private/", "/withdrawn/");
            for (String hidden : List.of("private/letter.html", "private/later.txt", "withdrawn/report.html")) {
                get(server, hidden).expect(1);
            }
            // Search reads the tables too, and would stay closed until a rebuild if it missed one.
            Wait.until(
                    "search has the whole log",
                    () -> server.get("/api/collections/harbour/status?limit=0")
                                    .json()
                                    .at("/lag/search")
                                    .asInt(-1)
                            == 0);
            // A file that comes again mends what the release has stored of it, and gets the recipes that it lacks.
            Path table = Iterables.getOnlyElement(tablesOf("second.warc.gz"));
            Files.delete(table);
            assertThat(server.run(BUILD, "harbour", "ingest", "--no-derive", data.resolve("inputs/second.warc.gz"))
                            .ok()
                            .out())
                    .contains("mended: receipts/", table.getFileName().toString(), "Now exact");
            server.run(BUILD, "harbour", "restore", "second.warc.gz", "--to", data.resolve("exact"))
                    .ok();
            assertThat(data.resolve("exact/second.warc.gz"))
                    .hasSameBinaryContentAs(data.resolve("inputs/second.warc.gz"));

            // Both words are in the same derived file, so search takes them in together.
            Wait.until(
                    "an old page is found",
                    () -> server.get("/api/search?q=lighthouse")
                                    .json()
                                    .path("hits")
                                    .size()
                            == 1);
            assertThat(server.get("/api/search?q=" + Crawls.BLOCKED_WORD).json().get("hits"))
                    .isEmpty();
            assertThat(server.run(BUILD, "harbour", "annotate", "--list").ok().out())
                    .contains("Navigation", "The oldest crawl", "harbour-office");

            Wait.until(
                    "custody has ended",
                    () -> !server.get("/api/collections/arrivals/submissions/" + custody)
                            .json()
                            .get("inCustody")
                            .asBoolean());
            server.process().stop();
        }
        BUILD.run("verify", "--data", data).ok();
        assertRestores(
                "harbour",
                Stream.concat(RESTORABLE.stream(), Stream.of("later.warc.gz")).toList());
        assertRestores("arrivals", List.of("early.warc.gz", "custody.warc.gz"));
        BUILD.run(
                "restore",
                "withdrawn.warc.gz",
                "--to",
                data.resolve("refused"),
                "--data",
                data,
                "--collection",
                "harbour");
        assertThat(data.resolve("refused/withdrawn.warc.gz")).doesNotExist();
        assertKeepsWhatTheReleaseStored(pin);
    }

    private void assertKeepsWhatTheReleaseStored(Pin pin) throws IOException {
        pin.contents().forEach((path, content) -> {
            if (!path.matches(".*/(incoming|local)/.*")) {
                assertThat(data.resolve(path)).hasBinaryContent(Octs.bytes(content));
            }
        });
        try (Stream<Path> files = Files.walk(data.resolve("archive"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Crawls.readable(Octs.read(file))).as("%s", file).doesNotContain(Crawls.ERASED_WORD);
            }
        }
    }

    private void assertRestores(String collection, List<String> names) throws IOException {
        Path restored = Files.createTempDirectory(data, "restored");
        BUILD.run(Stream.concat(
                                Stream.of("restore", "--to", restored, "--data", data, "--collection", collection),
                                names.stream())
                        .toArray())
                .ok();
        for (String name : names) {
            String back = Octs.read(restored.resolve(name));
            assertThat(back.equals(input(name)) || Octs.uncompressed(back).equals(Octs.uncompressed(input(name))))
                    .as("%s came back the same", name)
                    .isTrue();
        }
    }

    private List<Path> tablesOf(String name) throws IOException {
        try (Stream<Path> parts =
                Files.list(data.resolve("archive/harbour/receipts/" + Octs.hex("SHA-256", input(name))))) {
            return parts.filter(part -> part.getFileName().toString().startsWith("records-"))
                    .toList();
        }
    }

    private String input(String name) throws IOException {
        return Octs.read(data.resolve("inputs").resolve(name));
    }

    private static Run get(Served server, String path) throws IOException {
        return server.run(BUILD, "harbour", "get", Crawls.SITE + path);
    }

    /** The paths of the captures of one crawl. */
    private static List<String> captures(Served server, String collection, String time) throws IOException {
        return Line.parseAll(server.run(BUILD, collection, "cdx").ok().out()).stream()
                .filter(line -> line.timestamp().startsWith(time))
                .map(line -> line.url().replace(Crawls.SITE, "") + (line.isRevisit() ? " revisit" : ""))
                .toList();
    }
}

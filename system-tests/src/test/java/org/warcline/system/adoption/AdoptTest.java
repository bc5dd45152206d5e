package org.warcline.system.adoption;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

@Tag("slow")
class AdoptTest {
    private static final String SITE = "http://example.org/";
    private static final String SHARED = Octs.payload(7, 100_000);

    @TempDir
    static Path root;

    private static Deployment deployment;
    private static Server server;
    private static int collections;

    private Shelf shelf;
    private Path folder;

    @BeforeAll
    static void start() throws IOException {
        deployment = new Deployment(root.resolve("data"));
        server = deployment.start(IntStream.range(0, 30)
                .mapToObj(i -> "adopt.roots.c" + i + ": " + root.resolve("old") + "\n")
                .collect(Collectors.joining()));
    }

    @AfterAll
    static void stop() {
        deployment.close();
    }

    @BeforeEach
    void newCollection() throws IOException {
        shelf = server.collection("c" + collections++);
        folder = Files.createDirectories(root.resolve("old").resolve(shelf.name()));
    }

    private static Rec[] crawl(int day) {
        return new Rec[] {
            Rec.warcinfo(),
            Rec.response(
                            SITE + "secret",
                            "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n",
                            "<p>The smuggler of day " + day)
                    .at(day * 86_400),
            Rec.response(SITE + "large", SHARED).at(day * 86_400),
            Rec.response(SITE + "tides", "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n", "<p>High water")
                    .at(day * 86_400)
        };
    }

    private static String arcRecord(String url, String block) {
        return url + " 192.0.2.1 20240305101500 text/html " + block.length() + "\n" + block + "\n";
    }

    private static String file(String name) throws IOException {
        List<String> arc = List.of(
                "filedesc://old.arc 0.0.0.0 20240305101500 text/plain 76\n1 0 Internet Archive\nURL IP-address Archive-date Content-type Archive-length\n\n"
                        .replace(
                                " 76\n",
                                " "
                                        + "1 0 Internet Archive\nURL IP-address Archive-date Content-type Archive-length\n"
                                                .length()
                                        + "\n"),
                arcRecord(SITE + "secret", Rec.OK + "The smuggler"),
                arcRecord(SITE + "large", Rec.OK + SHARED),
                arcRecord(SITE + "tides", Rec.OK + "High water"));
        return switch (name) {
            case "a.warc.gz" -> gzip(crawl(0));
            case "a.warc" -> Octs.plain(crawl(0));
            case "a.wacz" -> Octs.zip("datapackage.json", "{}", "archive/data.warc.gz", gzip(crawl(0)));
            case "a.arc" -> String.join("", arc);
            default -> arc.stream().map(Octs::gzip).collect(Collectors.joining());
        };
    }

    private Path put(String name, String content) throws IOException {
        return Files.write(folder.resolve(name), Octs.bytes(content));
    }

    private long onDisk() throws IOException {
        return shelf.run("status", "--json").json().at("/totals/parts/records").asLong();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.warc.gz", "a.warc", "a.wacz", "a.arc", "a.arc.gz"})
    void aFileIsServedErasedFromAndTakenInWithoutEverChanging(String name) throws IOException {
        String content = file(name);
        Path file = put(name, content);

        assertThat(shelf.run("adopt", folder, "--no-derive").ok().out()).contains("Adopted 1 file", "3 captures");
        assertThat(shelf.files("warcs")).isEmpty();
        assertThat(shelf.files("originals")).isEmpty();
        assertThat(onDisk()).isZero();
        assertThat(shelf.get(SITE + "large")).isEqualTo(SHARED);
        assertThat(shelf.fetch(shelf.cdx().get(2))).startsWith("WARC/1.").contains("High water");
        assertThat(shelf.run("adopt", folder, "--no-derive").ok().out())
                .contains("Adopted 0 files", "1 file that the collection had");
        shelf.assertGivesBack(List.of(file));

        assertThat(shelf.erase("example.org/secret").out()).contains("The adopted file " + file);
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly(SITE + "large", SITE + "tides");
        assertThat(Octs.uncompressed(
                        Http.get(shelf.route("files") + "/" + shelf.cdx().get(0).file())
                                .body()))
                .contains(SHARED, "High water")
                .doesNotContain("smuggler");
        assertThat(shelf.filesWith("example.org/secret"))
                .allMatch(path -> path.contains("log/") || path.contains("provenance/"));
        assertThat(shelf.run("restore", "--to", shelf.inputs().resolve("refused"))
                        .expect(1)
                        .err())
                .contains("the adopted file " + name + " still holds them")
                .doesNotContain("warcs/");
        assertThat(Octs.read(file)).isEqualTo(content);

        assertThat(shelf.run("ingest", file, "--no-derive").out()).contains("taken in: ");
        Files.delete(file);
        assertThat(shelf.get(SITE + "large")).isEqualTo(SHARED);
        assertThat(shelf.cdx()).hasSize(2);
        assertThat(onDisk()).isEqualTo(Files.size(shelf.files("warcs").get(0)));
        assertThat(shelf.filesWith("smuggler")).isEmpty();
        shelf.run("verify").ok();
    }

    @Test
    void itIsConvertedSearchedExportedBlockedMirroredAndWithdrawn() throws IOException {
        Path file = put("a.wacz", file("a.wacz"));
        assertThat(shelf.run("adopt", file).ok().out()).contains("3 conversions");
        assertThat(Http.get(server.url() + "/api/search?q=smuggler&collection=" + shelf.name())
                        .json()
                        .get("total")
                        .asInt())
                .isEqualTo(1);
        assertThat(Octs.uncompressed(
                        Http.get(shelf.route("api/collections") + "/export").body()))
                .contains("smuggler", SHARED);
        assertThat(shelf.holdings().log().require(1).adoption().location()).isEqualTo(file.toString());

        Shelf mirror = Server.shared().newCollection();
        mirror.run("sync", "--mirror", shelf.route("resourcesync") + "/capabilitylist.xml")
                .ok();
        shelf.run("block", "--url=example.org/secret", "--reason=A complaint").ok();
        assertThat(shelf.cdx()).hasSize(2);
        shelf.run("withdraw", "a.wacz", "--reason=A mistake", "--yes").ok();
        assertThat(shelf.cdx()).isEmpty();
        assertThat(shelf.files("local/adopted/maps")).isEmpty();
        assertThat(shelf.files("derived")).isEmpty();
        shelf.run("verify").ok();

        Path elsewhere = Files.move(file, shelf.inputs().resolve("a.wacz"));
        assertThat(mirror.get(SITE + "large")).isEqualTo(SHARED);
        mirror.assertGivesBack(List.of(elsewhere));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyALentFileHoldsOriginals(boolean lent) throws IOException {
        put("first.warc.gz", gzip(crawl(0)));
        shelf.run(Stream.concat(
                                Stream.of("adopt", "--no-derive", folder),
                                Stream.of("--lend").filter(any -> lent))
                        .toArray())
                .ok();
        Http offered = Http.get(shelf.route("dedupe") + "/api/records/" + Octs.sha1(SHARED) + "?uri=" + SITE + "copy");
        assertThat(offered.status()).isEqualTo(lent ? 200 : 404);
        String second = gzip(crawl(1));
        shelf.ingest(second).ok();
        shelf.run("rebuild").ok();
        shelf.ingest(gzip(crawl(2))).ok();

        assertThat(shelf.cdx()).filteredOn(Line::isRevisit).hasSize(lent ? 2 : 1);
        shelf.assertGivesBack(second);
    }

    @Test
    void aFileThatHasChangedMovedOrGoneIsNamedAndGivesNoWrongBytes() throws IOException {
        String content = gzip(crawl(0));
        Path file = put("first.warc.gz", content);
        shelf.run("adopt", "--no-derive", "--lend", folder).ok();
        shelf.ingest(gzip(crawl(1))).ok();
        Line large = shelf.cdx().get(0);
        String range = "bytes=" + large.offset() + "-" + (large.offset() + 99);

        FileTime modified = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(put("first.warc.gz", Octs.flip(content, (int) large.offset() + 50)), modified);
        Http refused = Http.get(shelf.route("files") + "/" + large.file(), "Range", range);
        assertThat(refused.status()).isEqualTo(500);
        assertThat(refused.body()).contains("The adopted file " + file + " has changed");
        assertThat(shelf.run("status", "--failed").out()).contains(file + " has changed");
        assertThat(shelf.run("verify").out())
                .contains(
                        "changed: " + shelf.name() + "/warcs/" + large.file(),
                        "the revisit of " + SITE + "large has lost its original, record 2 of the adopted file " + file);
        put("first.warc.gz", gzip(crawl(5)));
        assertThat(shelf.run("adopt", folder).err()).contains("it has changed since it was adopted");

        put("first.warc.gz", content);
        Path moved = Files.move(folder, folder.resolveSibling(shelf.name() + "-moved"));
        assertThat(shelf.run("get", SITE + "large").expect(1).err())
                .contains(file + " is missing", "adopt --moved")
                .doesNotContain("another copy");
        assertThat(shelf.run("verify").expect(3).out())
                .contains("missing: " + shelf.name() + "/warcs/" + large.file(), file + " is missing")
                .doesNotContain("changed: ");
        assertThat(shelf.run("adopt", moved).err()).contains("the same bytes are adopted from " + file);
        assertThat(shelf.run("adopt", "--moved", folder.resolveSibling("other"), root.resolve("old"))
                        .expect(1)
                        .err())
                .contains("Nothing was changed");
        shelf.run("adopt", "--moved", folder, moved).ok();
        assertThat(shelf.get(SITE + "large")).isEqualTo(SHARED);
        shelf.run("verify").ok();
    }

    @Test
    void whatCannotBeAdoptedIsNamedWithTheRemedy() throws IOException {
        String cut = gzip(crawl(3));
        put("one-stream.warc.gz", gzip(Octs.plain(crawl(0))));
        put("writing.warc.gz.open", gzip(crawl(1)));
        put("cut.warc.gz", cut.substring(0, cut.length() - 30));
        Files.createSymbolicLink(
                folder.resolve("link.warc.gz"), shelf.save(gzip(crawl(2))).get(0));

        Run run = shelf.run("adopt", "--no-derive", folder);
        assertThat(run.exit()).isNotZero();
        assertThat(run.out()).contains("Adopted 1 file", "1 damaged place").doesNotContain("originals/");
        assertThat(run.err())
                .contains(
                        "one-stream.warc.gz: it cannot be read a record at a time",
                        "still writing it",
                        "leads out of adopt.roots");
        shelf.assertGivesBack(List.of(folder.resolve("cut.warc.gz")));
        assertThat(shelf.run("adopt", shelf.inputs()).expect(1).err()).contains("adopt.roots." + shelf.name());
    }

    @Test
    void aManifestIsCheckedAndLostMapsAreMadeAgain() throws IOException {
        String content = file("a.arc.gz");
        put("a.arc.gz", content);
        put("b.warc.gz", gzip(crawl(1)));
        Path manifest = Files.writeString(
                shelf.inputs().resolve("md5.txt"),
                Octs.hex("MD5", content) + "  a.arc.gz\n" + "0".repeat(32) + "  b.warc.gz\n");

        Run run = shelf.run("adopt", "--no-derive", "--manifest", manifest, folder);
        assertThat(run.out()).contains("Adopted 1 file");
        assertThat(run.err()).contains("b.warc.gz");
        for (Path map : shelf.files("local/adopted/maps")) {
            Files.delete(map);
        }
        shelf.run("get", SITE + "large").expect(1);
        shelf.run("adopt", folder.resolve("a.arc.gz")).ok();
        assertThat(shelf.get(SITE + "large")).isEqualTo(SHARED);
    }
}

package org.warcline.system.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gov.loc.repository.bagit.domain.Bag;
import gov.loc.repository.bagit.domain.Version;
import gov.loc.repository.bagit.reader.BagReader;
import gov.loc.repository.bagit.verify.BagVerifier;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.json.Json;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

@Tag("slow")
class BagTest {
    private static final Rec LONG =
            Sites.page("http://example.org/", "en", "Tides", "High water. " + Octs.payload(1, 900));

    @TempDir
    Path folder;

    private static Bag validated(Path root) throws Exception {
        Bag bag = new BagReader().read(root);
        try (BagVerifier verifier = new BagVerifier()) {
            verifier.isValid(bag, false);
        }
        BagVerifier.quicklyVerify(bag);
        assertThat(bag.getVersion()).isEqualTo(new Version(1, 0));
        return bag;
    }

    private Path unzipped(String zip) throws IOException {
        Path root = Files.createTempDirectory(folder, "bag");
        for (Map.Entry<String, String> entry : Octs.unzip(zip).entrySet()) {
            Path file = root.resolve(entry.getKey().replaceFirst("[^/]*/", ""));
            Files.createDirectories(file.getParent());
            Files.write(file, Octs.bytes(entry.getValue()));
        }
        return root;
    }

    @Test
    void aConsumerOfReceiptsFetchesABagThatStandsAlone() throws Exception {
        try (Deployment deployment = new Deployment(folder.resolve("data"))) {
            Shelf shelf = deployment.start("").collection("coast");
            Sites.ingest(shelf, LONG);
            String second = Octs.gzip(
                    Sites.page("http://example.org/", "en", "Tides", "High water. " + Octs.payload(1, 900))
                            .at(Sites.DAY),
                    Sites.home("other.example", "Only here"));
            Http.send(
                    "POST",
                    shelf.route("api/collections") + "/submissions?name=100%25%20zweite%20Fl%C3%BCt.warc.gz",
                    second);

            JsonNode event = Json.MAPPER.readTree(Octs.bytes(
                    deployment.await("receipts", text -> text.contains("\"derived\"") && text.contains("zweite"))));
            Path root = unzipped(Http.get(event.get("bag").asText()).body());

            assertThat(Http.get(event.get("landingPage").asText()).status()).isEqualTo(200);
            assertThat(validated(root).getMetadata().get("Warcline-Exact")).containsExactly("true");
            assertThat(Octs.read(root.resolve("data/submitted/100_ zweite Flüt.warc.gz")))
                    .isEqualTo(second);
            assertThat(Octs.uncompressed(Octs.read(root.resolve("data/derived/duplicates-and-annotations.warc.gz"))))
                    .contains("High water")
                    .doesNotContain("Welcome");
            assertThat(Jsoup.parse(Files.readString(root.resolve("data/mets.xml")), Parser.xmlParser())
                            .select("FLocat")
                            .eachAttr("xlink:href"))
                    .hasSize(4)
                    .allMatch(href -> Files.exists(
                            root.resolve("data").resolve(URI.create(href).getPath())));
            assertThat(root.resolve("data/premis.xml")).content().contains("ingestion");
            assertThat(root.resolve("data/dc.xml"))
                    .content(UTF_8)
                    .contains("zweite Flüt", "<dc:date>2024-03-05/2024-03-06<");
        }
    }

    @Test
    void theCommandWritesBagsAndRefusesThoseWithHiddenOrErasedRecords() throws Exception {
        Shelf shelf = Server.shared().newCollection();
        String id = Sites.ingest(shelf, LONG, Sites.home("sued.example", "Sued"));

        assertThat(shelf.run(
                                "export",
                                "--format=bagit",
                                "--submission",
                                id.substring(0, 12),
                                "--to",
                                folder.resolve("one"),
                                "--checksums")
                        .ok()
                        .out())
                .contains("2 captures");
        validated(folder.resolve("one"));
        assertThat(Files.readAllLines(folder.resolve("one.sha256")))
                .contains(Octs.hex("SHA-256", Octs.read(folder.resolve("one/bagit.txt"))) + "  one/bagit.txt");

        shelf.run("block", "--url=sued.example", "--reason=A complaint").ok();
        assertThat(Http.get(shelf.route("id") + "/" + id + "/bag.zip").status()).isEqualTo(403);
        assertThat(shelf.run("export", "--format=bagit", "--to", folder.resolve("rest.zip"))
                        .ok()
                        .out())
                .contains("1 capture.");
        validated(unzipped(Octs.read(folder.resolve("rest.zip"))));

        shelf.erase("sued.example");
        assertThat(shelf.run("export", "--format=bagit", "--submission", id, "--to", folder.resolve("refused"))
                        .expect(1)
                        .err())
                .contains("erased");
        assertThat(folder.resolve("refused")).doesNotExist();
    }

    @Test
    void aBagSaysIfItsFileIsNotExact() throws Exception {
        Shelf shelf = Server.shared().newCollection();
        shelf.run("collections", "--no-exact").ok();
        Sites.ingest(shelf, LONG);
        String again = Octs.flip(
                Octs.gzip(Sites.page("http://example.org/", "en", "Tides", "High water. " + Octs.payload(1, 900))
                        .at(Sites.DAY)),
                4);
        shelf.ingest(again).ok();

        assertThat(shelf.run(
                                "export",
                                "--format=bagit",
                                "--submission",
                                Octs.hex("SHA-256", again),
                                "--to",
                                folder.resolve("bag"))
                        .ok()
                        .out())
                .contains("not exact");
        assertThat(validated(folder.resolve("bag")).getMetadata().get("Warcline-Exact"))
                .containsExactly("false");
    }
}

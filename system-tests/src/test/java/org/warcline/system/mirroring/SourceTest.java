package org.warcline.system.mirroring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.unzip;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.MoreCollectors;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.transform.dom.DOMSource;
import javax.xml.validation.SchemaFactory;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Step;
import org.warcline.archive.store.StoredFile;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Markup;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;

/** A collection as a stranger's client finds it: by ResourceSync, WASAPI and Signposting. */
class SourceTest {
    private static final String URL = "http://example.org/a?b=<c>&d";
    private static final String PAGE = "<html><title>Tides &amp; &lt;times&gt;</title>" + payload(1, 900);
    private final String file = gzip(
            Rec.warcinfo(),
            Rec.response(URL, "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n", PAGE),
            Rec.response("http://example.org/gone", payload(2, 900)));
    private Shelf shelf;

    @BeforeEach
    void newCollection() throws IOException {
        shelf = Server.shared().newCollection();
    }

    private Listing capabilities() throws IOException {
        return Listing.at(Listing.at(shelf.server().url() + "/.well-known/resourcesync").locs().stream()
                .filter(loc -> loc.contains(shelf.name()))
                .collect(MoreCollectors.onlyElement()));
    }

    private List<String> stored() throws IOException {
        return shelf.holdings().store().walk("").stream()
                .filter(path -> !path.startsWith("local/"))
                .toList();
    }

    @Test
    void theListsHaveEveryFileWithItsHashAndOnlyTheChangeListHasDeletions() throws IOException {
        shelf.run("ingest", shelf.save(file).get(0)).ok();
        String replaced =
                shelf.route("files") + "/warcs/" + shelf.files("warcs").get(0).getFileName();
        shelf.erase("example.org/gone");
        String changes = Http.get(capabilities().offered("changelist")).body();
        shelf.run("rebuild").ok();

        Listing resources = Listing.at(capabilities().offered("resourcelist"));

        assertThat(resources.locs())
                .containsExactlyInAnyOrderElementsOf(stored().stream()
                        .map(path -> shelf.route("files") + "/" + path)
                        .toList())
                .doesNotContain(replaced);
        for (Markup entry : resources.entries()) {
            Http served = Http.get(entry.only("loc").text());
            assertThat(Instant.parse(entry.only("lastmod").text())).isBeforeOrEqualTo(resources.md("at"));
            assertThat(Stream.of("hash", "length", "type").map(entry.only("md")::get))
                    .containsExactly(
                            "sha-256:" + hex("SHA-256", served.body()),
                            served.header("Content-Length"),
                            served.header("Content-Type"));
        }
        assertThat(Listing.of(changes).entries().stream()
                        .filter(entry -> entry.only("loc").text().equals(replaced))
                        .map(entry -> entry.only("md").get("change")))
                .containsExactly("created", "deleted");
        assertThat(Http.get(capabilities().offered("changelist")).body()).isEqualTo(changes);
        assertThat(Http.get(replaced).status()).isEqualTo(404);
    }

    @Test
    @Tag("slow")
    void aCollectionOf120000ResourcesIsListedInPagesUnderIndexes() throws IOException {
        Holdings holdings = shelf.holdings();
        for (int entry = 0; entry < 2400; entry++) {
            Step step = new Step(holdings.store(), holdings.log(), "step " + entry, entry);
            for (int i = 0; i < 49; i++) {
                step.include(new StoredFile(
                        "provenance/" + entry + "-" + i + ".warc.gz", i, hex("SHA-256", entry + " " + i)));
            }
            step.log();
        }

        for (String capability : List.of("resourcelist", "changelist")) {
            Listing index = Listing.at(capabilities().offered(capability));
            assertThat(index.isIndex()).isTrue();
            assertThat(index.allEntries().stream()
                            .map(entry -> entry.only("loc").text())
                            .toList())
                    .hasSize(120_000)
                    .doesNotHaveDuplicates();
        }
        Listing changes = Listing.at(capabilities().offered("changelist"));
        assertThat(changes.values("until"))
                .containsExactly(
                        changes.values("from").get(1), changes.values("from").get(2), "");
        assertThat(Listing.at(capabilities().offered("resourcedump")).entries()).hasSize(24);
    }

    @Test
    void aDumpUnpacksToWhatItsManifestSays() throws IOException {
        shelf.run("ingest", shelf.save(file).get(0)).ok();
        Markup dump = Iterables.getOnlyElement(
                Listing.at(capabilities().offered("resourcedump")).entries());

        Map<String, String> packed = unzip(Http.get(dump.only("loc").text()).body());

        String manifest = packed.remove("manifest.xml");
        assertThat(manifest).isEqualTo(Http.get(dump.only("ln").get("href")).body());
        assertThat(packed.keySet()).containsExactlyInAnyOrderElementsOf(stored());
        assertThat(Listing.of(manifest).entries())
                .hasSameSizeAs(packed.keySet())
                .allSatisfy(entry -> assertThat(entry.only("md").get("hash"))
                        .isEqualTo("sha-256:"
                                + hex(
                                        "SHA-256",
                                        packed.get(entry.only("md").get("path").substring(1)))));
    }

    @Test
    void wasapiListsTheFilesInPagesAndAnotherCollectionPullsThem() throws IOException {
        shelf.ingest(
                        file,
                        gzip(Rec.response("http://example.org/copy", PAGE)),
                        gzip(Rec.response("http://example.org/short", "short")))
                .ok();
        String webdata = shelf.server().url() + "/wasapi/v1/webdata?page_size=2&collection=" + shelf.name();
        Shelf puller = Server.shared().newCollection();

        JsonNode page = Http.get(webdata).json();
        String body = Http.get(page.at("/files/0/locations/0").asText()).body();

        assertThat(page.get("count").asInt()).isEqualTo(3);
        assertThat(Stream.of("checksums/md5", "checksums/sha1", "size")
                        .map(member -> page.at("/files/0/" + member).asText()))
                .containsExactly(hex("MD5", body), hex("SHA-1", body), "" + body.length());
        assertThat(Http.get(page.get("next").asText()).json().get("files")).hasSize(1);
        assertThat(puller.run("sync", webdata).ok().out()).contains("3 new");
        assertThat(puller.run("sync", webdata).ok().out()).contains("0 new");
        assertThat(puller.run("sync", webdata, "--audit").ok().out()).contains("agrees with its source");
        assertThat(puller.cdx())
                .extracting(Line::url)
                .isEqualTo(shelf.cdx().stream().map(Line::url).toList());
        assertThat(puller.get("http://example.org/copy")).isEqualTo(PAGE);
    }

    private static List<String> links(String text, String rel) {
        return Pattern.compile("<([^>]*)>; rel=\"" + rel + "\"")
                .matcher(text)
                .results()
                .map(link -> link.group(1))
                .toList();
    }

    private static List<String> linked(String url, String rel) throws IOException {
        return links(Http.send("HEAD", url, "").header("Link"), rel);
    }

    @Test
    void signpostingLeadsFromAFileToEachDescription() throws Exception {
        shelf.run("collections", "--title", "Harbours", "--licence", "https://example.org/terms")
                .ok();
        shelf.run("ingest", Files.write(shelf.inputs().resolve("<a&b>.warc.gz"), bytes(file)))
                .ok();
        shelf.run("annotate", "--creator", "https://example.org/library").ok();
        String stored =
                shelf.route("files") + "/warcs/" + shelf.files("warcs").get(0).getFileName();

        String landing = Iterables.getOnlyElement(linked(stored, "collection"));

        assertThat(Stream.of("cite-as", "license", "author", "collection", "type")
                        .map(rel ->
                                assertDoesNotThrow(() -> linked(landing, rel).get(0))))
                .containsExactly(
                        landing,
                        "https://example.org/terms",
                        "https://example.org/library",
                        shelf.route("id"),
                        "https://schema.org/Dataset");
        assertThat(Jsoup.parse(Http.get(landing).body())
                        .select("link[rel=describedby]")
                        .eachAttr("href"))
                .isEqualTo(linked(landing, "describedby"));
        String text = Http.get(linked(landing, "linkset").get(0)).body();
        JsonNode json = Http.get(linked(landing, "linkset").get(1)).json().at("/linkset/0");
        assertThat(json.get("item").findValuesAsText("href")).contains(stored).isEqualTo(links(text, "item"));
        for (JsonNode item : json.get("item")) {
            assertThat(Http.send("HEAD", item.get("href").asText(), "").header("Content-Type"))
                    .isEqualTo(item.get("type").asText());
            assertThat(linked(item.get("href").asText(), "collection")).containsExactly(landing);
        }
        Map<String, Markup> descriptions = new HashMap<>();
        for (String url : linked(landing, "describedby")) {
            assertThat(linked(url, "describes")).containsExactly(landing);
            Markup document = Markup.of(Http.get(url).body());
            descriptions.put(document.name(), document);
        }
        assertThat(descriptions).containsOnlyKeys("dc", "premis", "mets");
        assertThat(descriptions.get("dc").only("title").text()).isEqualTo("<a&b>.warc.gz");
        assertThat(descriptions.get("premis").descendants("eventType"))
                .extracting(Markup::text)
                .contains("ingestion", "deduplication");
        Markup archived = descriptions.get("mets").descendants("file").get(0);
        assertThat(archived.get("CHECKSUM"))
                .isEqualTo(hex(
                        "SHA-256",
                        Http.get(archived.only("FLocat").get("xlink:href")).body()));
        assertThat(descriptions.get("mets").descendants("digiprovMD"))
                .extracting(section -> section.get("ID"))
                .contains(archived.get("ADMID").split(" "));
        assertThat(linked(shelf.route("id"), "item")).contains(landing);
        assertThat(Markup.of(Http.get(linked(shelf.route("id"), "describedby").get(0))
                                .body())
                        .only("title")
                        .text())
                .isEqualTo("Harbours");
        SchemaFactory.newDefaultInstance()
                .newSchema(Project.shared("corpus/schemas/premis-3.0.xsd").toFile())
                .newValidator()
                .validate(new DOMSource(descriptions.get("premis").element()));
    }

    @Test
    void aMementoLeadsToItsCapturesLandingPage() throws IOException {
        shelf.run("ingest", shelf.save(file).get(0)).ok();

        String landing = Iterables.getOnlyElement(
                linked(shelf.route("web") + "/20240305101500id_/http://example.org/a?b=%3Cc%3E&d", "collection"));

        assertThat(Http.get(landing).body()).contains("<h1>Tides &amp; &lt;times&gt;</h1>");
        assertThat(Http.get(linked(landing, "item").get(0)).body()).isEqualTo(PAGE);
        assertThat(Markup.of(Http.get(linked(landing, "describedby").get(0)).body())
                        .only("source")
                        .text())
                .isEqualTo(URL);
    }
}

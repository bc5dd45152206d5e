package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;

import com.apicatalog.jsonld.JsonLd;
import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.document.JsonDocument;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Derivatives;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/** Annotations, a collection's settings, and metadata as RDF. */
class CurationTest {
    private static final String URL = "http://example.org/a";
    private static final String BODY = "<html lang=de><title>Hafen</title><a href='b c'>weiter</a>";
    private final Rec early = Rec.response(URL, BODY);
    private final Rec late = Rec.response(URL, "").at(86_400);
    private final String file = gzip(early, late);
    private Shelf shelf;

    @BeforeEach
    void newCollection() throws IOException {
        shelf = Server.shared().newCollection();
    }

    private static List<String> triples(Derivatives.Item record) throws JsonLdError {
        List<String> triples = new ArrayList<>();
        JsonLd.toRdf(JsonDocument.of(new StringReader(record.text())))
                .get()
                .toList()
                .forEach(triple -> triples.add(triple.getSubject() + " "
                        + triple.getPredicate().getValue().replace("http://purl.org/dc/terms/", "dc:") + " "
                        + (triple.getObject().isIRI()
                                ? triple.getObject()
                                : triple.getObject().getValue())));
        return triples;
    }

    private List<String> said() throws IOException {
        return shelf.run("annotate", "--list", "--json")
                .ok()
                .json()
                .valueStream()
                .map(one ->
                        one.at("/about/timestamp").asText(one.at("/about/iri").asText()) + " " + one.get("terms"))
                .toList();
    }

    @Test
    void aMetadataRecordIsDublinCoreToAJsonLdLibrary() throws Exception {
        shelf.run("ingest", shelf.save(file).get(0)).ok();

        Derivatives made = Derivatives.of(shelf);
        Derivatives.Item text = made.conversions(URL).get(0);
        String page = early.id();
        String conversion = text.field("WARC-Record-ID");
        assertThat(triples(made.ofType("metadata").get(0)))
                .containsExactlyInAnyOrder(
                        page + " dc:format text/html",
                        page + " dc:extent " + BODY.length(),
                        page + " dc:identifier sha256:" + hex("SHA-256", BODY),
                        page + " dc:identifier sha1:" + sha1(BODY),
                        page + " dc:title Hafen",
                        page + " dc:language de",
                        page + " dc:references <http://example.org/b%20c>",
                        page + " dc:hasFormat " + conversion,
                        conversion + " dc:isFormatOf " + page,
                        conversion + " dc:format text/plain",
                        conversion + " dc:extent " + text.block().length);
    }

    @Test
    void annotationsAreAppendedAsMetadataRecordsAndSurviveARebuild() throws Exception {
        Path submitted = shelf.save(file).get(0);
        shelf.ingest(file).ok();
        shelf.run(
                        "annotate",
                        "--url",
                        URL,
                        "--at",
                        "2024-03-05",
                        "--title",
                        "Old <b>",
                        "--relation",
                        "isPartOf=https://example.org/series")
                .ok();
        shelf.run("annotate", "--url", URL, "--title", "New").ok();
        shelf.run("annotate", "--submission", submitted.getFileName(), "--creator", "The library")
                .ok();
        String typedId = Ascii.toUpperCase(hex("SHA-256", file).substring(0, 12));
        assertThat(shelf.run("annotate", "--submission", typedId, "--creator", "The library")
                        .ok()
                        .out())
                .contains("Added 0 annotations");
        shelf.run("restore", typedId, "--to", shelf.inputs().resolve("by-id")).ok();
        shelf.run("annotate", "--subject", "Harbours", "--subject", "Tides").ok();
        assertThat(shelf.run("annotate", "--url", URL, "--title", "New").ok().out())
                .contains("Added 0 annotations");

        shelf.run("rebuild").ok();

        assertThat(said())
                .containsExactly(
                        "20240305101500 {\"isPartOf\":[\"https://example.org/series\"],\"title\":[\"Old <b>\"]}",
                        "20240306101500 {\"title\":[\"New\"]}",
                        "urn:sha256:" + hex("SHA-256", file) + " {\"creator\":[\"The library\"]}",
                        "urn:warcline:collection:" + shelf.name() + " {\"subject\":[\"Harbours\",\"Tides\"]}");
        assertThat(triples(Derivatives.of(shelf).ofType("metadata").get(0)))
                .containsExactlyInAnyOrder(
                        early.id() + " dc:title Old <b>", early.id() + " dc:isPartOf <https://example.org/series>");
        shelf.assertWhole(List.of(submitted));
    }

    @Test
    void aSheetIsDecodedAndItsWarningsArePrinted() throws IOException {
        shelf.ingest(file).ok();
        Path sheet = Files.writeString(
                shelf.inputs().resolve("a.csv"),
                "url;title;Remarks\r\n" + URL + ";Новости;check\r\n",
                Charset.forName("windows-1251"));
        assertThat(shelf.run("annotate", "--csv", sheet).ok().err())
                .contains("read as windows-1251", "--encoding", "the column \"Remarks\" was left out");
        assertThat(shelf.run("annotate", "--csv", sheet, "--encoding", "UTF-8")
                        .expect(2)
                        .err())
                .contains("is not text in the encoding UTF-8");
        assertThat(Http.send(
                                "POST",
                                shelf.route("api/collections") + "/annotate?encoding=windows-1250",
                                "url,title\n" + URL + ",\u00e8as\n")
                        .json()
                        .has("warnings"))
                .isFalse();
        assertThat(said())
                .containsExactly("20240306101500 {\"title\":[\"Новости\"]}", "20240306101500 {\"title\":[\"čas\"]}");
    }

    @Test
    void aSheetWithOneWrongRowAddsNothing() throws IOException {
        shelf.ingest(file).ok();
        Path sheet = Files.writeString(
                shelf.inputs().resolve("a.csv"), "url,title\n" + URL + ",Fine\n" + URL + "bsent,Lost\n");

        assertThat(shelf.run("annotate", "--csv", sheet).expect(1).err())
                .contains(sheet + ", line 3: the collection has no capture of", "Nothing was added");
        assertThat(said()).isEmpty();
    }

    @Test
    void aCollectionsSettingsHoldFromItsFirstSubmission() throws IOException {
        shelf.run("collections", "--title", "Harbours", "--keep-originals", "--no-derive")
                .ok();
        shelf.run("collections", "--licence", "https://example.org/terms").ok();

        shelf.run("ingest", shelf.save(file).get(0)).ok();

        assertThat(shelf.run("collections").ok().out())
                .contains("Harbours", "https://example.org/terms", "all are kept", "when derive is run");
        assertThat(shelf.files("derived")).isEmpty();
        assertThat(read(shelf.files("originals").get(0))).isEqualTo(file);
        shelf.assertGivesBack(file);
    }
}

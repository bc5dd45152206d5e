package org.warcline.dedupe.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.text;
import static org.warcline.warc.fixture.Octs.zip;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.netpreserve.jwarc.WarcReader;
import org.w3c.dom.Document;
import org.warcline.archive.Software;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.PremisObject;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Accepted;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.fixture.Packed;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;

/** The PREMIS events that a submission has by the time of its release. */
class ProvenanceTest {
    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private List<String> events() throws IOException {
        String body = payload(1, 2000);
        archive.ingest(Rec.response("http://example.org/a", body));
        archive.ingest(plain(Rec.warcinfo(), Rec.response("http://example.org/b", body)));
        archive.archive(archive.accept(
                "<&>\u0001.arc", "http://example.org/ 192.0.2.1 20040102030405 text/plain 2\nhi\n\0junk"));
        List<String> events = new ArrayList<>();
        for (String file : archive.files("provenance")) {
            try (WarcReader reader = new WarcReader(archive.path(file))) {
                for (org.netpreserve.jwarc.WarcRecord record : reader) {
                    assertThat(record.type()).isEqualTo("metadata");
                    events.add(text(record.body().stream().readAllBytes()));
                }
            }
        }
        return events;
    }

    @Test
    void eachStepOfEachFileIsOnRecordOnceWithItsAgentAndOutcome() throws Exception {
        Map<String, Integer> counts = new TreeMap<>();
        for (String xml : events()) {
            Document event = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(bytes(xml)));
            Function<String, String> element =
                    name -> event.getElementsByTagName(name).item(0).getTextContent();
            assertThat(element.apply("agentVersion")).isEqualTo(Software.VERSION);
            counts.merge(element.apply("eventType") + ": " + element.apply("eventOutcome"), 1, Integer::sum);
        }
        assertThat(counts)
                .isEqualTo(Map.of(
                        "ingestion: success",
                        3,
                        "message digest calculation: success",
                        3,
                        "validation: success",
                        2,
                        "validation: fail",
                        1,
                        "migration: success",
                        1,
                        "deduplication: success",
                        3,
                        "fixity check: success",
                        3));
    }

    @Test
    void everyEventIsValidPremis() throws Exception {
        Validator premis = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                .newSchema(Project.shared("corpus/schemas/premis-3.0.xsd").toFile())
                .newValidator();

        assertThat(events())
                .hasSize(16)
                .allSatisfy(xml -> Assertions.assertThatNoException()
                        .isThrownBy(() -> premis.validate(new StreamSource(new ByteArrayInputStream(bytes(xml))))));
    }

    private Accepted ingestPackage() throws IOException {
        return archive.ingest(
                zip("datapackage.json", "{}", "archive/data.warc.gz", gzip(Rec.response("http://example.org/", "A"))));
    }

    @Test
    void aPackageAndAPackedFileHaveTheirOwnFormats() throws IOException {
        Accepted wacz = ingestPackage();
        Accepted tar = archive.ingest(Packed.tar("a.warc", plain(Rec.response("http://example.org/b", "B"))));

        assertThat(archive.filesWith("<formatName>WACZ<"))
                .containsExactly(Provenance.path(wacz, "dedupe"), Provenance.path(wacz, "ingest"));
        assertThat(archive.filesWith("<formatName>" + tar.framing().format() + " in tar<"))
                .containsExactly(Provenance.path(tar, "dedupe"), Provenance.path(tar, "ingest"));
    }

    @Test
    void theFormatThatTheFirstReleaseGaveAPackageIsCorrectedWhenItIsRead() throws IOException {
        Accepted wacz = ingestPackage();
        Files.delete(archive.path(Provenance.path(wacz, "ingest")));
        Provenance.recordLocally(
                archive.holdings(),
                Provenance.path(wacz, "ingest"),
                List.of(new PremisEvent(
                        PremisEvent.Type.INGESTION,
                        PremisEvent.Outcome.SUCCESS,
                        "Took it into custody.",
                        List.of(),
                        new PremisObject("URI", wacz.iri(), wacz.id(), wacz.size(), "WARC/1.1", List.of(), wacz.name()),
                        List.of(),
                        List.of())));

        assertThat(PremisParts.of(archive.holdings(), archive.receipt(wacz)).objects())
                .filteredOn(object -> object.contains(wacz.iri()))
                .singleElement()
                .asString()
                .contains(">WACZ<");
    }
}

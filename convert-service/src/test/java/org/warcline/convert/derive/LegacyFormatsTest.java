package org.warcline.convert.derive;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.XMLConstants;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.PremisObject;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.StoredFile;
import org.warcline.convert.metadata.PayloadDescription;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.record.WarcRecord;

/** Public files in old formats, served with no type. */
class LegacyFormatsTest {
    private static final Map<String, Derive> DERIVED = new TreeMap<>();

    @BeforeAll
    static void deriveFromEach() throws IOException {
        Path legacy = Project.shared("corpus/legacy");
        for (String name : new FolderStore(legacy).walk("")) {
            DERIVED.put(name, Derive.body(Octs.read(legacy.resolve(name))));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bmp/blauesglas_4.bmp | 301x331
            bmp/blauesglas_8-IM.bmp | 301x331
            bmp/blauesglas_mono.bmp | 301x331
            bmp/money-2-(os2).bmp | 455x341
            gif/tux.gif | 250x250
            pcx/CGA_RGBI.PCX | 320x200
            pcx/DARKSTAR.PCX | 88x52
            pcx/rose.pcx | 38x48
            pict/FLAG_B24.PCT | 124x124
            pict/VENUS.PCT | 300x150
            pict/demo.pict | 435x264
            pict/qt_jpeg.pict | 500x662
            tiff/BigTIFF.tif | 64x64
            tiff/flower-rgb-contig-16.tif | 73x43
            tiff/flower-separated-contig-08.tif | 73x43
            tiff/group4.tif | 6x4
            tiff/multipage.tif | 6x4 6x4 6x4
            tiff/old-style-jpeg-compression.tif | 4160x870
            """)
    void eachStillPictureHasAPngForEachPage(String name, String sizes) throws IOException {
        assertThat(DERIVED.get(name).pictures())
                .map(page -> page.getWidth() + "x" + page.getHeight())
                .containsExactly(sizes.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            doc/lorem-ipsum.doc | fmt/40 | Lorem ipsum dolor sit amet
            doc/testWordPerfect_51_52.doc | x-fmt/394 | de slome slager
            pdf/simple.pdf | fmt/18 | created in Open Office
            pdf/simple-PDFA-1a.pdf | fmt/95 | created in Open Office
            rtf/lorem-ipsum.rtf | fmt/355 | Lorem ipsum dolor sit amet
            rtf/testRTF.rtf | fmt/45 | de slome slager
            xls/Reviews.xls | fmt/61 | Chichester Psalms
            xls/valid.xls | fmt/61 | Observed moisture content
            """)
    void eachDocumentHasItsWordsAndItsPronomId(String name, String pronom, String words) throws IOException {
        assertThat(DERIVED.get(name).text()).contains(words);
        assertThat(DERIVED.get(name).parsedDescription().pronom()).contains(pronom);
    }

    @Test
    void theRestHaveAFailureThatNamesItsCause() throws IOException {
        List<String> failures = new ArrayList<>();
        for (Map.Entry<String, Derive> file : DERIVED.entrySet()) {
            file.getValue().failures().forEach(cause -> failures.add(file.getKey() + ": " + cause));
            PayloadDescription description = file.getValue().parsedDescription();
            PayloadHistory history = new PayloadHistory(description);
            history.add(description);
            assertThat(history.count().noRule()).as(file.getKey()).isZero();
        }

        assertThat(failures)
                .satisfiesExactly(
                        failed -> assertThat(failed)
                                .startsWith("doc/NEWSSLID.DOC: Tika has no parser for application/msword2"),
                        failed -> assertThat(failed).startsWith("gif/no_disposal.gif: it is animated"),
                        failed -> assertThat(failed).startsWith("pdf/simple-open-password.pdf: it is encrypted"),
                        failed -> assertThat(failed).startsWith("ppt/ecdl_paris.ppt: Tika finds no text"));
    }

    @Test
    void everyMigrationIsValidPremis(@TempDir Path folder) throws Exception {
        MigrationEvents migrations = new MigrationEvents();
        for (Derive derived : DERIVED.values()) {
            migrations.add(derived.parsedDescription(), Derive.URL);
        }
        StoredFile file = new StoredFile("derived/a.warc.gz", 1, Octs.hex("SHA-256", "a"));
        List<PremisEvent> events = migrations.events(file);
        assertThat(events)
                .as("one for each picture, and one for all texts")
                .filteredOn(event -> event.outcome() == PremisEvent.Outcome.SUCCESS)
                .hasSize(19);

        // An event without a source of its own is stored with its submission as the source.
        Holdings holdings = new Archive(new FolderStore(folder), new Scratch(folder)).collection("c");
        Provenance.recordLocally(
                holdings,
                "events.warc.gz",
                events.stream()
                        .map(event -> new PremisEvent(
                                event.type(),
                                event.outcome(),
                                event.detail(),
                                event.notes(),
                                requireNonNullElse(event.source(), PremisObject.of(file)),
                                event.results(),
                                event.tools()))
                        .toList());

        Validator premis = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                .newSchema(Project.shared("corpus/schemas/premis-3.0.xsd").toFile())
                .newValidator();
        int valid = 0;
        try (MemberFile stored = new MemberFile(holdings, "events.warc.gz")) {
            for (WarcRecord event; (event = stored.next()) != null; valid++) {
                premis.validate(new StreamSource(event.block().stream()));
            }
        }
        assertThat(valid).isEqualTo(events.size());
    }
}

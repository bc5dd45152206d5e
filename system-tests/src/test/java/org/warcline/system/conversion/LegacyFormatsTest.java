package org.warcline.system.conversion;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.StringJoiner;
import javax.imageio.ImageIO;
import javax.xml.XMLConstants;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.archive.store.FolderStore;
import org.warcline.system.fixture.Derivatives;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;

/** Public files in old formats, served with no type. */
class LegacyFormatsTest {
    private static final String SITE = "http://example.org/";
    private static Shelf shelf;
    private static Derivatives made;

    @BeforeAll
    static void ingest() throws IOException {
        Path legacy = Project.shared("corpus/legacy");
        StringBuilder file = new StringBuilder();
        for (String name : new FolderStore(legacy).walk("")) {
            file.append(Octs.gzip(Rec.response(
                    SITE + name,
                    "HTTP/1.1 200 OK\r\nContent-Type: application/octet-stream\r\n\r\n",
                    Octs.read(legacy.resolve(name)))));
        }
        shelf = Server.shared().newCollection();
        shelf.run("ingest", shelf.save(file.toString()).get(0)).ok();
        made = Derivatives.of(shelf);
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
        StringJoiner found = new StringJoiner(" ");
        for (Derivatives.Item page : made.conversions(SITE + name)) {
            BufferedImage picture = ImageIO.read(new ByteArrayInputStream(page.block()));
            found.add(picture.getWidth() + "x" + picture.getHeight());
        }
        assertThat(found).hasToString(sizes);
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
    void eachDocumentHasItsWordsAndItsPronomId(String name, String pronom, String words) {
        assertThat(made.conversions(SITE + name))
                .singleElement()
                .extracting(Derivatives.Item::text)
                .asString()
                .contains(words);
        assertThat(made.ofType("metadata"))
                .filteredOn(item -> item.url().equals(SITE + name))
                .singleElement()
                .extracting(Derivatives.Item::text)
                .asString()
                .contains("\"" + pronom + "\"");
    }

    @Test
    void theRestHaveAFailureThatNamesItsCause() throws IOException {
        JsonNode status = shelf.run("status", "--json").ok().json();

        assertThat(status.at("/submissions/0/derived/failed"))
                .extracting(failed -> failed.get("url").asText().substring(SITE.length()) + ": "
                        + failed.get("cause").asText())
                .satisfiesExactly(
                        failed -> assertThat(failed)
                                .startsWith("doc/NEWSSLID.DOC: Tika has no parser for application/msword2"),
                        failed -> assertThat(failed).startsWith("gif/no_disposal.gif: it is animated"),
                        failed -> assertThat(failed).startsWith("pdf/simple-open-password.pdf: it is encrypted"),
                        failed -> assertThat(failed).startsWith("ppt/ecdl_paris.ppt: Tika finds no text"));
        assertThat(status.get("formats").findValuesAsText("noRule")).containsOnly("0");
    }

    @Test
    void everyMigrationIsValidPremis() throws Exception {
        Validator premis = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                .newSchema(Project.shared("corpus/schemas/premis-3.0.xsd").toFile())
                .newValidator();

        for (Derivatives.Item event : made.provenance()) {
            premis.validate(new StreamSource(new ByteArrayInputStream(event.block())));
        }
        assertThat(made.migrations("success"))
                .as("one for each picture, and one for all texts")
                .hasSize(19);
    }
}

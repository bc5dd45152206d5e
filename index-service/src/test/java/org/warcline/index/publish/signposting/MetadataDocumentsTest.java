package org.warcline.index.publish.signposting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.warcline.api.link.Link;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.archive.store.StoredFile;
import org.xml.sax.InputSource;

class MetadataDocumentsTest {
    private static final LandingPage PAGE = new LandingPage(
            "https://archive.example",
            "c/s",
            "doi:10.1/s",
            "Dataset",
            new TreeMap<>(Map.of(
                    "title",
                    List.of("a.warc", "<Tides & times>"),
                    "license",
                    List.of("https://example.org/terms"),
                    "isPartOf",
                    List.of("urn:series"),
                    "creator",
                    List.of("The library", "https://example.org/library"))),
            IntStream.range(0, 8)
                    .mapToObj(i -> Link.of("item", "https://archive.example/" + i, "application/warc"))
                    .toList(),
            List.of(LandingPage.Description.DC),
            List.of());

    private static String evaluate(String xml, String path) throws Exception {
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(
                        path,
                        DocumentBuilderFactory.newDefaultInstance()
                                .newDocumentBuilder()
                                .parse(new InputSource(new StringReader(xml))));
    }

    @Test
    void dublinCoreHasOnlyTheFifteenElements() throws Exception {
        assertThat(evaluate(
                        MetadataDocuments.dublinCore(PAGE),
                        "concat(/dc/title[2], ' ', /dc/rights, ' ', /dc/relation, ' ', count(/dc/*))"))
                .isEqualTo("<Tides & times> https://example.org/terms urn:series 6");
    }

    @Test
    void inMetsEachFileNamesOnlyItsOwnEvents() throws Exception {
        String mets = MetadataDocuments.mets(
                PAGE,
                List.of(new StoredFile("warcs/a.warc.gz", 7, "aa"), new StoredFile("derived/b.warc.gz", 9, "bb")),
                StoredFile::path,
                new PremisParts(
                        List.of(),
                        List.of("<event>warcs/a.warc.gz</event>", "<event>derived/b.warc.gz</event>"),
                        List.of()));
        assertThat(
                        evaluate(
                                mets,
                                "concat(/mets/@LABEL, ' ', //fileGrp[@USE='derived']/file/@ADMID, ' ', //file[@SIZE=7]/@CHECKSUM, ' ', //div/@ADMID)"))
                .isEqualTo("<Tides & times> event-1 aa event-0 event-1");
    }

    @Test
    void metsWithoutFilesHasNoEmptyFileSection() throws Exception {
        assertThat(evaluate(
                        MetadataDocuments.mets(
                                PAGE, List.of(), StoredFile::path, new PremisParts(List.of(), List.of(), List.of())),
                        "concat(count(//fileSec), count(//@ADMID), count(//structMap))"))
                .isEqualTo("001");
    }

    @Test
    void theHeadLinksToAFewItemsAndTheLinkSetToAll() {
        assertThat(PAGE.headLinks())
                .filteredOn(link -> link.rel().equals("item"))
                .hasSize(5);
        assertThat(PAGE.linkSet()).filteredOn(link -> link.rel().equals("item")).hasSize(8);
        assertThat(PAGE.headLinks())
                .filteredOn(link -> link.rel().equals("author"))
                .extracting(Link::href)
                .containsExactly("https://example.org/library");
    }
}

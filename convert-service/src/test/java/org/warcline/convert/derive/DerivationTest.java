package org.warcline.convert.derive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.text;
import static org.warcline.warc.fixture.Octs.utf8;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.warcline.archive.json.Json;
import org.warcline.archive.table.Row;
import org.warcline.convert.rule.Policy;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.finding.Span;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.record.WarcRecord;

class DerivationTest {
    private static final String URL = "http://example.org/dir/page";
    private static final String PAGE = """
            <!DOCTYPE html><html><head><title>Thé &amp; cake</title><style>p {}</style></head><body>
            <h1>Menu</h1><p>One   <b>slice</b>,<br>two <a href="../b#top">cups</a>.</p><script>hidden()</script>
            <table><tr><td>a</td><td>b</td></tr></table><pre> x  y</pre><img src="i.png"><a href="../b">again</a><a href="javascript:x()"></a>""";

    private static List<WarcRecord> derive(Rec record) throws IOException {
        Row row =
                new Row(3, 0, 0, "", new Span(null, 0, 0, null), null, null, Found.factsOf(record), false, false, null);
        return new Derivation(Policy.BUILT_IN, "submission").of(row, WarcRecord.parse(Bytes.of(bytes(record.text()))));
    }

    private static JsonNode description(List<WarcRecord> derived) throws IOException {
        return Json.MAPPER.readTree(derived.get(derived.size() - 1).block().toArray());
    }

    private static String bmp(BufferedImage picture) throws IOException {
        ByteArrayOutputStream bmp = new ByteArrayOutputStream();
        ImageIO.write(picture, "bmp", bmp);
        return text(bmp.toByteArray());
    }

    @Test
    void aPageGivesItsTextTitleAndOutlinksInAnyCharsetAndEncoding() throws IOException {
        List<Rec> forms = List.of(
                Rec.response(URL, utf8(PAGE)),
                Rec.response(URL, PAGE),
                Rec.response(URL, "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=\"ISO-8859-1\"\r\n\r\n", PAGE),
                Rec.response(
                        URL,
                        "HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n",
                        chunked(gzip(utf8(PAGE)), 50)));
        for (Rec form : forms) {
            List<WarcRecord> derived = derive(form);

            assertThat(derived)
                    .extracting(
                            WarcRecord::type,
                            WarcRecord::target,
                            record -> record.header().first("warc-refers-to"))
                    .containsExactly(tuple("conversion", URL, form.id()), tuple("metadata", URL, form.id()));
            assertThat(new String(derived.get(0).block().toArray(), UTF_8))
                    .isEqualTo("Thé & cake\nMenu\nOne slice,\ntwo cups.\na b\n x  y\nagain\n");
            assertThat(description(derived).get("format").asText()).isEqualTo("text/html");
            assertThat(description(derived).get("title").asText()).isEqualTo("Thé & cake");
            assertThat(description(derived).get("outlinks"))
                    .extracting(JsonNode::asText)
                    .containsExactly("http://example.org/b", "http://example.org/dir/i.png");
        }
    }

    @Test
    void aBmpGivesAPngWithTheSamePixelsWhateverTheServerCalledIt() throws IOException {
        BufferedImage picture = new BufferedImage(5, 3, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new Random(1).ints(15).map(pixel -> pixel | 0xff000000).toArray();
        picture.setRGB(0, 0, 5, 3, pixels, 0, 5);

        List<WarcRecord> derived = derive(Rec.response(URL, bmp(picture)));

        assertThat(derived.get(0).header().first("content-type")).isEqualTo("image/png");
        assertThat(ImageIO.read(derived.get(0).block().stream()).getRGB(0, 0, 5, 3, null, 0, 5))
                .isEqualTo(pixels);
        assertThat(description(derived).get("size").asInt())
                .isEqualTo(bmp(picture).length());
        assertThat(description(derived).get("digests"))
                .extracting(JsonNode::asText)
                .containsExactly("sha256:" + hex("SHA-256", bmp(picture)), "sha1:" + sha1(bmp(picture)));
    }

    @Test
    void aPictureThatCannotBeConvertedCostsOneRecordedFailure() throws IOException {
        byte[] huge = bytes(bmp(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB)));
        ByteBuffer.wrap(huge).order(ByteOrder.LITTLE_ENDIAN).putInt(18, 100_000).putInt(22, 100_000);

        List<WarcRecord> derived = derive(Rec.response(URL, text(huge)));

        assertThat(derived).extracting(WarcRecord::type).containsExactly("metadata");
        assertThat(description(derived).at("/failures/0/cause").asText()).contains("100000 by 100000 pixels");
    }

    @Test
    void linksThatWouldFillTheHeapCostOneRecordedFailure() throws IOException {
        String links = IntStream.range(0, 10_000)
                .mapToObj(i -> "<a href=" + i + "></a>")
                .collect(Collectors.joining());

        List<WarcRecord> derived = derive(Rec.response(URL, "<html><base href=/" + "x".repeat(100_000) + "/>" + links));

        assertThat(derived).hasSize(2);
        assertThat(description(derived).at("/failures/0/cause").asText()).contains("its links");
    }

    /** Known fault 32. */
    @Test
    void aFragmentIsDescribedButNeverConverted() throws IOException {
        for (Rec part : List.of(
                Rec.response(URL, "HTTP/1.1 206 Partial Content\r\n\r\n", PAGE),
                Rec.response(URL, PAGE).with("WARC-Truncated", "length"))) {
            assertThat(derive(part)).extracting(WarcRecord::type).containsExactly("metadata");
        }
    }

    @Test
    void recordIdsAreTheSameEachTime() throws IOException {
        Rec page = Rec.response(URL, PAGE);
        Function<List<WarcRecord>, List<String>> ids = records -> records.stream()
                .map(record -> record.header().first("warc-record-id"))
                .toList();

        assertThat(ids.apply(derive(page))).doesNotHaveDuplicates().isEqualTo(ids.apply(derive(page)));
    }
}

package org.warcline.convert.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.convert.derive.Derive.URL;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.text;
import static org.warcline.warc.fixture.Octs.utf8;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.apache.poi.hslf.usermodel.HSLFSlideShow;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.record.WarcRecord;

class TextTest {
    private static final String PAGE = """
            <!DOCTYPE html><html lang="en-gb"><head><title>Thé &amp; cake</title><style>p {}</style></head><body>
            <h1>Menu</h1><p>One <b>slice</b>,<br>two <a href="../b#top">cups</a>.</p><script>hidden()</script>
            <table><tr><td>a</td><td>b</td></tr></table><pre> x  y</pre><img src="i.png"><a href="../b">again</a><a href="javascript:x()"></a>""";

    private static Rec encoded(String coding, String body) {
        return Rec.response(URL, "HTTP/1.1 200 OK\r\nContent-Encoding: " + coding + "\r\n\r\n", body);
    }

    private static String deflate(String content) throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(bytes(content));
        }
        return text(deflated.toByteArray());
    }

    /** One uncompressed meta-block, then the empty last one (RFC 7932, section 9.2). */
    private static String brotli(String content) {
        int head = (content.length() - 1) << 4 | 1 << 20;
        return text(new byte[] {(byte) head, (byte) (head >> 8), (byte) (head >> 16)}) + content + "\u0003";
    }

    @Test
    void aPageGivesItsTextTitleAndOutlinksInAnyCharsetAndEncoding() throws IOException {
        String page = utf8(PAGE);
        List<Rec> forms = List.of(
                Rec.response(URL, page),
                Rec.response(URL, PAGE),
                Rec.response(URL, "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=\"ISO-8859-1\"\r\n\r\n", page),
                Rec.response(
                        URL,
                        "HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n",
                        chunked(gzip(page), 50)),
                encoded("deflate", deflate(page)),
                encoded("br", brotli(page)),
                encoded("zstd", text(Zstd.compress(bytes(page)))),
                encoded("gzip", page),
                encoded("br", page));
        for (Rec form : forms) {
            Derive derived = Derive.from(form);

            assertThat(derived.records())
                    .extracting(
                            WarcRecord::type,
                            WarcRecord::target,
                            record -> record.header().first("warc-refers-to"))
                    .containsExactly(tuple("conversion", URL, form.id()), tuple("metadata", URL, form.id()));
            assertThat(derived.text()).isEqualTo("Thé & cake\nMenu\nOne slice,\ntwo cups.\na b\n x  y\nagain\n");
            JsonNode description = derived.description();
            assertThat(Stream.of("/format", "/pronom/0", "/title", "/language")
                            .map(member -> description.at(member).asText()))
                    .containsExactly("text/html", "fmt/471", "Thé & cake", "en-GB");
            assertThat(description.get("outlinks"))
                    .extracting(JsonNode::asText)
                    .containsExactly("http://example.org/b", "http://example.org/dir/i.png");
        }
    }

    @Test
    void blankLinesBeforeAPageDoNotChangeItsFormat() throws IOException {
        String page = "<!DOCTYPE html><html xmlns=\"http://www.w3.org/1999/xhtml\"><p>Tides</p></html>";

        assertThat(Derive.body(page).parsedDescription().format()).isEqualTo("text/html");
        assertThat(Derive.body("\r\n\n" + page).parsedDescription().format()).isEqualTo("text/html");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            windows-1252 | fr | Le vieux port était fermé à cause de la tempête, et les pêcheurs sont restés à la maison toute la journée.
            ISO-8859-2 | pl | Stary port był zamknięty z powodu burzy, więc rybacy zostali w domach i naprawiali sieci przez cały dzień, śpiewając pieśni.
            windows-1251 | ru | Старый порт был закрыт из-за шторма, и рыбаки весь день оставались дома и чинили свои сети.
            KOI8-R | ru | Старый порт был закрыт из-за шторма, и рыбаки весь день оставались дома и чинили свои сети.
            Shift_JIS | ja | 嵐のために古い港は閉鎖されていたので、漁師たちは一日中家にいて、網を直しながら天気がよくなるのを待っていました。
            GB18030 | zh | 由于暴风雨的原因，旧港口已经关闭了，渔民们整天都待在家里修补他们的渔网，等待天气变好以后再出海去捕鱼。
            UTF-16 | de | Der alte Hafen war wegen des Sturms geschlossen, und die Fischer blieben den ganzen Tag über zu Hause.
            """)
    void plainTextWithNoLabelIsReadInItsCharsetAndItsLanguageIsFound(String charset, String language, String words)
            throws IOException {
        Derive derived = Derive.body(text(words.getBytes(Charset.forName(charset))));

        assertThat(derived.text()).isEqualTo(words);
        assertThat(derived.description().get("language").asText()).isEqualTo(language);
    }

    @Test
    void officeFilesOfBothAgesGiveTheirWords() throws IOException {
        ByteArrayOutputStream docx = new ByteArrayOutputStream();
        try (XWPFDocument document = new XWPFDocument()) {
            document.createParagraph().createRun().setText("Tide tables for März");
            document.getProperties().getCoreProperties().setTitle("Tides");
            document.write(docx);
        }
        ByteArrayOutputStream ppt = new ByteArrayOutputStream();
        try (HSLFSlideShow show = new HSLFSlideShow()) {
            show.createSlide().createTextBox().setText("The harbour in winter");
            show.write(ppt);
        }

        Derive letter = Derive.body(text(docx.toByteArray()));

        assertThat(letter.text()).contains("Tide tables for März");
        assertThat(letter.description().at("/title").asText() + " "
                        + letter.description().at("/pronom/0").asText())
                .isEqualTo("Tides fmt/412");
        assertThat(Derive.body(text(ppt.toByteArray())).text()).contains("The harbour in winter");
    }

    @Test
    void linksAreResolvedAsBrowsersDo() throws IOException {
        String page =
                "<html><base href=/other/index?a><a href='?b'></a><a href='../../../c'></a><a href=' //example.com/d\n '></a><a href='tel:1'></a><a href=#e></a>";

        assertThat(Derive.body(page).description().get("outlinks"))
                .extracting(JsonNode::asText)
                .containsExactly(
                        "http://example.org/other/index?b", "http://example.org/c", "http://example.com/d", "tel:1");
    }

    @Test
    void linksThatWouldFillTheHeapCostOneRecordedFailure() throws IOException {
        String links = IntStream.range(0, 10_000)
                .mapToObj(i -> "<a href=" + i + "></a>")
                .collect(Collectors.joining());

        Derive derived = Derive.body("<html><base href=/" + "x".repeat(100_000) + "/>" + links);

        assertThat(derived.conversions()).hasSize(1);
        assertThat(derived.failures()).singleElement().asString().contains("its links");
    }

    @Test
    void aBodyThatExpandsPastTheLimitOrIsCorruptIsNotConverted() throws IOException {
        assertThat(Derive.from(encoded("gzip", gzip("word ".repeat(5 << 20)))).failures())
                .containsExactly("it is larger than the limit of 20971520 bytes");
        assertThat(Derive.from(encoded(
                                "gzip", gzip(PAGE + payload(1, 200_000)).replaceFirst("(?s).{8}\\z", "checksum")))
                        .failures())
                .singleElement()
                .asString()
                .startsWith("its Content-Encoding cannot be undone");
    }

    /** Known fault 32. */
    @Test
    void aRangeIsDescribedButNeverConvertedUnlessItIsTheWhole() throws IOException {
        String head = "HTTP/1.1 206 Partial Content\r\nContent-Range: bytes 0-" + (PAGE.length() - 1) + "/";
        Derive range = Derive.from(Rec.response(URL, head + "9999\r\n\r\n", PAGE));

        assertThat(range.conversions()).isEmpty();
        assertThat(range.description().get("fragment").asText()).isEqualTo("range");
        assertThat(Derive.from(Rec.response(URL, head + PAGE.length() + "\r\n\r\n", PAGE))
                        .text())
                .contains("Menu");
    }

    @Test
    void whatIsThereOfATruncatedPageIsConvertedAndMarked() throws IOException {
        String page = PAGE
                + IntStream.range(0, 60_000)
                        .mapToObj(number -> " word" + number)
                        .collect(Collectors.joining());
        List<Rec> forms = List.of(
                Rec.response(URL, PAGE).with("WARC-Truncated", "length"),
                Rec.response(URL, "HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n", PAGE),
                Rec.response(URL, Rec.CHUNKED, chunked(page, 900).substring(0, 5000)),
                encoded("gzip", gzip(page).substring(0, 100_000)),
                encoded("gzip", gzip(page).substring(0, 1000)),
                encoded("deflate", deflate(page).substring(0, 1000)),
                encoded("zstd", text(Zstd.compress(bytes(page))).substring(0, 20_000))
                        .with("WARC-Truncated", "length"));

        for (Rec form : forms) {
            Derive derived = Derive.from(form);
            assertThat(derived.text()).contains("Menu");
            assertThat(derived.description().get("fragment").asText()).isEqualTo("truncated");
        }
    }

    @Test
    void recordIdsAreTheSameEachTime() throws IOException {
        Rec page = Rec.response(URL, PAGE);
        Function<Derive, List<String>> ids = derived -> derived.records().stream()
                .map(record -> record.header().first("warc-record-id"))
                .toList();

        assertThat(ids.apply(Derive.from(page))).doesNotHaveDuplicates().isEqualTo(ids.apply(Derive.from(page)));
    }

    @Test
    void aPayloadThatTurnsOutEmptyIsNotDescribed() throws IOException {
        assertThat(Derive.from(Rec.response(URL, "HTTP 302 Found\r\n\r\n", "")).records())
                .isEmpty();
        assertThat(Derive.from(encoded("gzip", gzip(""))).records()).isEmpty();
    }
}

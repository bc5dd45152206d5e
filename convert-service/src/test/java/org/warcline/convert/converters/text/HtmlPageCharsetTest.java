package org.warcline.convert.converters.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.convert.identify.PayloadBytes;

class HtmlPageCharsetTest {
    /** The words are too few to guess from. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            KOI8-R        | порт    | text/html; charset=koi8-r       | <meta charset=windows-1251>
            KOI8-R        | порт    | text/html                       | <!-- <meta charset=windows-1251> --><meta charset=koi8-r>
            KOI8-R        | порт    | text/html                       | <meta name=about content="charset=windows-1251"><meta charset="koi8-r">
            KOI8-R        | порт    | text/html                       | <script>w('<meta charset=windows-1251>')</script><meta charset=koi8-r>
            KOI8-R        | порт    | text/html; charset=none         | LONG<META CONTENT='text/html; CHARSET=KOI8' HTTP-EQUIV=Content-Type>
            ISO-8859-7    | λιμάνι  | text/html                       | <?xml version="1.0" encoding="greek"?>
            ISO-8859-8    | נמל     | text/html; charset=iso-8859-8-i | <p>
            x-windows-874 | ท่าเรือ…  | text/html; charset=tis-620      | <p>
            windows-31j   | 港①     | text/html                       | <meta charset=x-sjis>
            x-windows-949 | 항구똠    | text/html; charset=ks_c_5601-1987 | <p>
            GBK           | 联通     | text/html; charset=gb2312       | <p>
            ISO-2022-JP   | 港      | text/html; charset=iso-2022-jp  | <p>
            windows-1252  | “œuf”   | text/html; charset=latin1       | <p>
            UTF-8         | café    | text/html                       | <meta charset=utf-16>
            UTF-8         | café    | text/html; charset=iso-8859-1   | <p>
            windows-1251  | порт    | text/html; charset=iso-8859-1   | <meta charset=cp1251>
            """)
    void aPageIsReadInTheCharsetThatCounts(String charset, String words, String contentType, String head)
            throws IOException {
        String page = head.replace("LONG", "<link rel=a>".repeat(1000)) + "<body>" + words;

        assertThat(new HtmlPage(
                                PayloadBytes.of(page.getBytes(Charset.forName(charset))),
                                "http://example.org/",
                                contentType)
                        .text())
                .isEqualTo(words + "\n");
    }

    @Test
    void xhtmlMayCloseAnyElementWithASlash() throws IOException {
        byte[] page = "<html><head><title/><script src='a.js'/></head><body><p>café</p></body></html>".getBytes(UTF_8);

        assertThat(new HtmlPage(PayloadBytes.of(page), "http://example.org/", "application/xhtml+xml").text())
                .isEqualTo("café\n");
    }
}

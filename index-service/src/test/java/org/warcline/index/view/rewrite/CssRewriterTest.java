package org.warcline.index.view.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.index.urls.ViewUrls;

class CssRewriterTest {
    private static String rewritten(String css) {
        return CssRewriter.rewrite(
                        css, new LinkRewriter(new ViewUrls("c", "2024", false), "http://e.org/css/a.css", UTF_8))
                .replace("/view/c/2024mp_/http://", "~");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a{background:url(b.png)}                       | a{background:url("~e.org/css/b.png")}
            a{background:URL( '../b c.png' )}              | a{background:url("~e.org/b%20c.png")}
            a{background:url( //cdn.org/b.png )}           | a{background:url("~cdn.org/b.png")}
            a{background:url(b\\(1\\).png)}                | a{background:url("~e.org/css/b(1).png")}
            a{background:url("\\68ttp://x.org/\\"b")}      | a{background:url("~x.org/%22b")}
            a{src:url(f.eot?#iefix) format("eot")}         | a{src:url("~e.org/css/f.eot?#iefix") format("eot")}
            @import "b.css" print;a{content:"c.css"}       | @import url("~e.org/css/b.css") print;a{content:"c.css"}
            @import/**/'/b.css';                           | @import/**/url("~e.org/b.css");
            @import url(b.css) supports(content:"x");      | @import url("~e.org/css/b.css") supports(content:"x");
            a{b:image-set("b" type("image/png"),"c" 2x)}   | a{b:image-set(url("~e.org/css/b") type("image/png"),url("~e.org/css/c") 2x)}
            a{background:url("javascript:go()")}           | a{background:url()}
            a{background:url("/#</style>")}                | a{background:url("~e.org/#%3C/style%3E")}
            """)
    void urlsLeadIntoTheArchive(String css, String expected) {
        assertThat(rewritten(css)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/* url(a.png) */ a{content:'url(a.png)'}",
                "a{fill:url(#shade);background:url('data:image/svg+xml,<svg a=\"b\"/>')}",
                "@namespace svg url(http://www.w3.org/2000/svg);",
                "a{*zoom:1;filter:progid:Alpha(opacity=5)}"
            })
    void whatLoadsNothingStays(String css) {
        assertThat(rewritten(css)).isEqualTo(css);
    }

    @ParameterizedTest
    @ValueSource(strings = {"url(", "/*", "\\\\", "url( ", "'a\\'"})
    void aMillionUnfinishedTokensAreLeftAsTheyAre(String token) {
        assertThat(rewritten(token.repeat(1_000_000))).hasSize(token.length() * 1_000_000);
    }
}

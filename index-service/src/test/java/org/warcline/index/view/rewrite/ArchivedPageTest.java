package org.warcline.index.view.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.index.urls.ViewUrls;

class ArchivedPageTest {
    private static ArchivedPage page(String html, Charset charset) {
        return new ArchivedPage(
                html, false, new LinkRewriter(new ViewUrls("c", "2024", false), "http://e.org/d/p.html", charset));
    }

    private static String rewritten(String html, Charset charset) {
        return page(html, charset)
                .rewritten()
                .replaceAll("</?(html|head|body)>", "")
                .replace("/view/c/2024mp_/http://", "~")
                .replace("/view/c/2024/http://", "^")
                .replace(" target=\"_top\"", " TOP")
                .replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <a href=' ../q?a=1&amp;b#f' target=_blank ping=/p>x</a> | <a href='^e.org/q?a=1&amp;b#f' TOP>x</a>
            <a href='#f'>x</a><a href='p.html#g'>y</a>              | <a href='#f'>x</a><a href='#g'>y</a>
            <a href='java&#9;script:go()' onclick='go()'>x</a>      | <a>x</a>
            <a href='mailto:a@e.org'>x</a>                          | <a href='mailto:a@e.org' TOP>x</a>
            <a href='\\\\x.org\\a'>x</a>                            | <a href='^x.org/a' TOP>x</a>
            <a href='http://x.org/a/../%2e%2E/.%2e/../api'>x</a>    | <a href='^x.org/api' TOP>x</a>
            <a href='http://../../../../api'>x</a>                  | <a href='^invalid/api' TOP>x</a>
            <base href='//cdn.org/b/'><img src=i.png>               | <img src='~cdn.org/b/i.png'>
            <img srcset='a.png, b,c.png 2x,data:a,b 3x' src=''>     | <img srcset='~e.org/d/a.png, ~e.org/d/b,c.png 2x, data:a,b 3x'>
            <link rel=stylesheet href=/s.css integrity=x>           | <link rel='stylesheet' href='~e.org/s.css'>
            <link rel=preconnect href=//x.org><script src=s></script><!-- c --> | ``
            <meta charset=koi8-r><meta http-equiv=Content-Security-Policy content=a> | ``
            <meta http-equiv=Refresh content='5;URL=/n'>            | <meta http-equiv='Refresh' content='5; url=~e.org/n'>
            <style>p>a{background:url(/b)}</style>                  | <style>p>a{background:url('~e.org/b')}</style>
            <p style='background:url(/b)'>x</p>                     | <p style='background:url(&quot;~e.org/b&quot;)'>x</p>
            <video poster=p src=v></video><table background=b></table> | <video poster='~e.org/d/p' src='~e.org/d/v'></video><table background='~e.org/d/b'></table>
            <form action=/api><input formaction=/api></form>        | <form><input></form>
            <svg><a xlink:href=/a><set attributeName=href to=//x.org /></a><use href=/u#i></use></svg> | <svg><a xlink:href='^e.org/a' TOP></a><use href='~e.org/u#i'></use></svg>
            <iframe srcdoc='<img src=/i>'></iframe>                 | <iframe srcdoc='&lt;html&gt;&lt;head&gt;&lt;/head&gt;&lt;body&gt;&lt;img src=&quot;~e.org/i&quot;&gt;&lt;/body&gt;&lt;/html&gt;'></iframe>
            <head><noscript><img src=/i></noscript></head>          | <noscript><img src='~e.org/i'></noscript>
            <template><a href=/a>x</a></template>                   | <template><a href='^e.org/a' TOP>x</a></template>
            """)
    void urlsLeadIntoTheArchive(String html, String expected) {
        assertThat(rewritten(html, UTF_8)).isEqualTo(expected);
    }

    @Test
    void aQueryIsInThePagesCharsetAndAPathInUtf8() {
        assertThat(rewritten("<img src='/я?я'>", Charset.forName("windows-1251")))
                .isEqualTo("<img src='~e.org/%D1%8F?%FF'>");
    }

    @Test
    void aPageTellsWhatItLosesWithoutScripts() {
        String text = "<p>" + "word ".repeat(100);
        assertThat(page("<script type=application/ld+json>{}</script>", UTF_8).scripts())
                .isEqualTo(ArchivedPage.Scripts.NONE);
        assertThat(page("<script src=a.js></script>" + text, UTF_8).scripts()).isEqualTo(ArchivedPage.Scripts.USED);
        assertThat(page("<div id=app></div><script type=module src=a.js></script>", UTF_8)
                        .scripts())
                .isEqualTo(ArchivedPage.Scripts.NEEDED);
    }

    @Test
    void onlyARefreshForEverybodyIsFollowed() {
        String meta = "<meta http-equiv=refresh content=\"0; url='n.html'\">";
        assertThat(page(meta, UTF_8).refresh()).contains(new MetaRefresh(0, "http://e.org/d/n.html"));
        assertThat(page("<noscript>" + meta + "</noscript>", UTF_8).refresh()).isEmpty();
        assertThat(page("<meta http-equiv=refresh content=300>", UTF_8).refresh())
                .isEmpty();
    }

    @Test
    void aPagePastTheLimitsIsRefused() {
        assertThatThrownBy(() -> page("<br>".repeat(400_000), UTF_8)).hasMessageContaining("400,000 elements");
        assertThatThrownBy(() -> page("<base href=/" + "a".repeat(100_000) + "/>" + "<img src=i>".repeat(400), UTF_8)
                        .rewritten())
                .hasMessageContaining("32 million characters of links");
    }
}

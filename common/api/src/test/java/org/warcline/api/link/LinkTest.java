package org.warcline.api.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkTest {

    private static final String PAGE = "https://example.org/a/page";

    @Test
    void aHeaderGivesALinkForEachRelationWithItsTargetResolved() {
        assertThat(Link.parse(
                        "<../x,y>; rel=\"item Describedby\"; type=\"text/html\", <https://example.net/>;rel=author",
                        PAGE))
                .containsExactly(
                        Link.of("item", "https://example.org/x,y", "text/html"),
                        Link.of("describedby", "https://example.org/x,y", "text/html"),
                        Link.of("author", "https://example.net/"));
    }

    @Test
    void aCuratorsTextCannotEndALinkOrItsHeader() {
        String header = Link.header(List.of(Link.of("license", "https://example.org/a>\r\nSet-Cookie: b", "text/\"é")));

        assertThat(header).matches("[ -~]+");
        assertThat(Link.parse(header, PAGE))
                .singleElement()
                .extracting(Link::rel)
                .isEqualTo("license");
    }

    @Test
    void bothFormsOfALinkSetReadBackAsTheyWereWritten() throws IOException {
        List<Link> links = List.of(
                new Link(PAGE, "describedby", PAGE + "/dc.xml", "application/xml", "urn:profile"),
                Link.of("collection", PAGE).from(PAGE + "/file"));

        assertThat(LinkSet.parse(new String(LinkSet.text(links), UTF_8), PAGE)).isEqualTo(links);
        assertThat(LinkSet.parse(new String(LinkSet.json(links), UTF_8), PAGE)).isEqualTo(links);
    }
}

package org.warcline.system.curation;

import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/**
 * Pages that carry marker words, in every way in which a collection can hold a page. Each word tells where it stands, so
 * that a leak names its source.
 *
 * @param host one that a takedown can cover whole without naming any marker
 */
record MarkedPages(String host, String prefix) {
    private static final String HTML = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n";

    /** In a text, a title, a URL, a request, a duplicate's URL, a package, a companion, a picture's URL and a note. */
    List<String> words() {
        return Stream.of(
                        "text",
                        "title",
                        "url",
                        "lender",
                        "cookie",
                        "copy",
                        "packed",
                        "companion",
                        "picture",
                        "broken",
                        "orphan",
                        "note")
                .map(this::word)
                .toList();
    }

    String word(String place) {
        return prefix + place;
    }

    String url(String place) {
        return "http://" + host + "/" + word(place);
    }

    List<String> urls() {
        return List.of(url("url"), url("lender"), url("copy"), url("packed"), url("picture"), "urn:text:" + url("url"));
    }

    /** Its link to itself is resolved against the URL of whichever capture holds it. */
    private String lent() {
        return "<title>Tides</title><a href='?page=2'>Next</a> Shared by all " + payload(prefix.hashCode(), 900);
    }

    /** In the order in which they must arrive. */
    List<String> files() throws IOException {
        String open = "http://open.example/" + host + "/";
        String common = "Common notice " + payload(host.hashCode(), 900);
        String secret = "<title>" + word("title") + "</title><p>Tides and " + word("text") + " " + payload(1, 900);
        Rec page = Rec.response(url("url"), HTML, secret);
        String gif = "HTTP/1.1 200 OK\r\nContent-Type: image/gif\r\n\r\n";
        return List.of(
                gzip(
                        Rec.warcinfo(),
                        Rec.request("GET", url("url"), "Cookie: " + word("cookie") + "\r\n", "")
                                .with("WARC-Concurrent-To", page.id()),
                        page,
                        Rec.response(open + "neighbour", common),
                        Rec.response(url("lender"), HTML, lent()).with("WARC-Payload-Digest", "sha1:" + sha1(lent())),
                        Rec.response(url("picture"), gif, picture()),
                        Rec.response(url("broken"), gif, picture().substring(0, 14)),
                        Rec.revisit(url("orphan"), "identical-payload-digest", HTML)
                                .with("WARC-Payload-Digest", "sha1:" + sha1("absent"))),
                gzip(
                        Rec.response(open + "ours", HTML, lent()),
                        Rec.revisit(open + "theirs", "identical-payload-digest", HTML)
                                .with("WARC-Payload-Digest", "sha1:" + sha1(lent()))
                                .with("WARC-Refers-To-Target-URI", url("lender"))
                                .with("WARC-Refers-To-Date", Rec.DATE)),
                Octs.zip(
                        "archive/data.warc.gz",
                        gzip(
                                Rec.response(url("packed"), "Tides and " + word("packed")),
                                Rec.response(url("copy"), common),
                                Rec.response(url("url"), HTML, secret).at(90),
                                Rec.of(
                                                "resource",
                                                "urn:text:" + url("url"),
                                                "text/plain",
                                                "Tides and " + word("companion"))
                                        .at(1),
                                Rec.of("metadata", "youtube-dl:" + url("url"), "application/json", word("companion"))
                                        .at(2),
                                Rec.response(open + "packed", "Tides in a package from " + host)),
                        "pages/pages.jsonl",
                        "{\"url\":\"%s\",\"title\":\"%s\"}\n".formatted(url("packed"), word("title")),
                        "datapackage.json",
                        "{}"));
    }

    private String picture() throws IOException {
        ByteArrayOutputStream gif = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(host.length(), prefix.length(), BufferedImage.TYPE_BYTE_INDEXED), "gif", gif);
        return Octs.text(gif.toByteArray());
    }
}

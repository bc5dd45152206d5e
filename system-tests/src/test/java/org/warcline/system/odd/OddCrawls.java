package org.warcline.system.odd;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.codec.digest.Blake3;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Packed;
import org.warcline.warc.fixture.Rec;

/** Files with captures that other tools have got wrong. Each kind has a host of its own. */
final class OddCrawls {
    static final String HTML = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n";
    static final String HINTS = "HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n";
    static final String PICTURE = picture();
    static final String LONG_PAGE = "<html><title>Cut</title><p>cormorant "
            + IntStream.range(0, 20_000).mapToObj(number -> "w" + number).collect(Collectors.joining(" "));
    static final String SCRIPT = "var tide = 1;\n".repeat(100);
    static final int RING = 25;
    private static final int MONTH = 31 * 86_400;

    private OddCrawls() {}

    /** Large enough to be deduplicated. */
    static String page(String word) {
        return "<html><title>On " + word + "</title><p>" + word + " " + "and so on ".repeat(80);
    }

    private static String picture() {
        try {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB), "png", png);
            return Octs.text(png.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Rec html(String url, String body) {
        return Rec.response(url, HTML + "\r\n", body);
    }

    private static Rec redirect(String url, String target) {
        return Rec.response(url, "HTTP/1.1 302 Found\r\nLocation: " + target + "\r\n\r\n", "Moved");
    }

    private static Rec revisit(String url, String head, String digest) {
        return Rec.revisit(url, "identical-payload-digest", head).with("WARC-Payload-Digest", digest);
    }

    private static Rec range(String url, String type, String body, int whole) {
        return Rec.response(
                url,
                "HTTP/1.1 206 Partial Content\r\nContent-Type: %s\r\nContent-Range: bytes 0-%d/%d\r\n\r\n"
                        .formatted(type, body.length() - 1, whole),
                body);
    }

    static String blake3(String content) {
        return "blake3:" + HexFormat.of().formatHex(Blake3.hash(Octs.bytes(content)));
    }

    /** Those that the first release takes too. */
    static String[] files() {
        return new String[] {heads(), revisits(), originals(), choices(), others(), words()};
    }

    private static String heads() {
        String lineFeeds = Integer.toHexString(page("petrel").length()) + "\n" + page("petrel") + "\n0\n\n";
        return Octs.gzip(
                Rec.response("http://heads.example/hints", HINTS + HTML + "\r\n", page("avocet")),
                // The first release makes a revisit of it, with the final head in the payload.
                Rec.response("http://heads.example/hints-again", HINTS + HTML + "\r\n", page("avocet")),
                Rec.response(
                        "http://heads.example/gone",
                        HINTS + "HTTP/1.1 404 Not Found\r\nContent-Type: text/html\r\n\r\n",
                        page("dodo")),
                Rec.response("http://heads.example/line-feeds", HTML + "Transfer-Encoding: chunked\r\n\r\n", lineFeeds),
                Rec.response("http://heads.example/headless", "", page("gannet")),
                Rec.response("http://heads.example/untyped", "HTTP/1.1 200 OK\r\n\r\n", PICTURE + "\0"),
                Rec.response(
                                "http://heads.example/quay_plan.png",
                                "HTTP/1.1 200 OK\r\nContent-Type: image/png\r\nContent-Length: " + PICTURE.length()
                                        + "\r\n\r\n",
                                "\r\n" + PICTURE)
                        .with("WARC-Payload-Digest", "sha1:" + Octs.sha1(PICTURE)));
    }

    private static Rec post(Rec answer, String body) {
        return Rec.request(
                        "POST",
                        answer.get("WARC-Target-URI"),
                        "Content-Type: application/x-www-form-urlencoded\r\n",
                        body)
                .with("WARC-Concurrent-To", answer.id());
    }

    /** They come before their originals. */
    private static String revisits() {
        return Octs.gzip(
                revisit("http://digests.example/result", HTML + "\r\n", "sha256:" + Octs.hex("SHA-256", page("plover")))
                        .with("WARC-Refers-To-Target-URI", "http://digests.example/api")
                        .with("WARC-Refers-To-Date", Rec.DATE)
                        .at(5),
                revisit("http://digests.example/by-name", HTML + "\r\n", "md5:" + Octs.hex("MD5", page("plover")))
                        .with("WARC-Refers-To-Target-URI", "http://digests.example/api")
                        .with("WARC-Refers-To-Date", Rec.DATE)
                        .at(5),
                revisit("http://later.example/by-blake3", HTML + "\r\n", blake3(page("curlew")))
                        .at(12 * MONTH),
                revisit("http://digests.example/by-unknown", HTML + "\r\n", "TIGER:0ABC")
                        .at(5));
    }

    private static String originals() {
        Rec answer = html("http://digests.example/api", page("plover"))
                .with("WARC-Payload-Digest", "sha256:" + Octs.hex("SHA-256", page("plover")));
        return Octs.gzip(
                answer,
                post(answer, "n=0"),
                html("http://digests.example/blake3", page("curlew"))
                        .with("WARC-Payload-Digest", blake3(page("curlew"))),
                html("http://digests.example/blake3", page("curlew"))
                        .with("WARC-Payload-Digest", blake3(page("curlew")))
                        .at(MONTH),
                html("http://digests.example/unknown", page("snipe")).with("WARC-Payload-Digest", "tiger:0abc"));
    }

    private static String choices() {
        String script = "HTTP/1.1 200 OK\r\nContent-Type: text/javascript\r\n\r\n";
        String packed = Octs.gzip(LONG_PAGE.replace("cormorant", "shearwater"));
        String gzip = HTML + "Content-Encoding: gzip\r\nContent-Length: " + packed.length() + "\r\n\r\n";
        Stream<Rec> ring = IntStream.range(0, RING)
                .mapToObj(step -> redirect("http://choice.example/ring/" + step, "/ring/" + (step + 1) % RING));
        Stream<Rec> rest = Stream.of(
                Rec.response("http://choice.example/app.js", script, SCRIPT),
                range("http://choice.example/app.js", "text/javascript", "v", SCRIPT.length())
                        .at(5),
                revisit("http://choice.example/app.js", script, "sha1:" + Octs.sha1("lost"))
                        .at(9),
                range("http://choice.example/same.js", "text/javascript", "v", SCRIPT.length() + 1),
                Rec.response("http://choice.example/same.js", script, SCRIPT + ";"),
                range(
                        "http://choice.example/whole",
                        "text/html",
                        page("sanderling"),
                        page("sanderling").length()),
                redirect("http://choice.example/news", "https://choice.example/news"),
                html("https://choice.example/news", page("kestrel")).at(1),
                revisit("http://choice.example/news", "", "sha1:" + Octs.sha1("Moved"))
                        .with("WARC-Refers-To-Target-URI", "http://choice.example/news")
                        .with("WARC-Refers-To-Date", Rec.DATE)
                        .at(MONTH),
                redirect("http://choice.example/paper", "/cookie"),
                redirect("http://choice.example/cookie", "/paper").at(1),
                html("http://choice.example/paper", page("merlin")).at(3),
                html("http://choice.example/ring/0", page("osprey")).at(MONTH),
                redirect("http://choice.example/ping", "/pong"),
                redirect("http://choice.example/pong", "/ping"),
                html("http://choice.example/cut", LONG_PAGE.substring(0, 9000)).with("WARC-Truncated", "length"),
                Rec.response("http://choice.example/cut-gzip", gzip, packed.substring(0, 9000)));
        return Octs.gzip(Stream.concat(rest, ring).toArray(Rec[]::new));
    }

    private static String others() {
        return Octs.gzip(
                html("http://others.example/watch", page("wren")),
                Rec.of("resource", "http://others.example/saved", "text/html", page("robin")),
                Rec.of("metadata", "metadata://others.example/watch", "application/json", "{\"formats\":1}")
                        .at(1),
                Rec.of("metadata", "youtube-dl:http://others.example/watch", "application/json", "{\"id\":2}")
                        .at(2),
                Rec.of("metadata", "metadata://others.example/never-captured", "application/json", "{\"id\":3}")
                        .at(3));
    }

    private static String words() {
        String russian = Octs.text("порт".getBytes(Charset.forName("KOI8-R")));
        return Octs.gzip(
                html(
                        "http://words.example/",
                        Octs.utf8(
                                "<html><p>L'estuaire d’Arzal, the pilot's Hafen&shy;meister, ウェブサイト, Κρήτης, เปิดให้บริการทุกวัน")),
                html(
                        "http://words.example/ru",
                        "<html><!-- <meta charset=windows-1251> --><meta charset=koi8-r><p>" + russian));
    }

    /** The first release makes resources of these. */
    static String arc() {
        return "filedesc://old.arc 0.0.0.0 19970616061332 text/plain 9\n1 0 Test\n\n"
                + arcRecord("old", "HTTP 200 Document follows\r\nContent-type: text/html\r\n\r\n" + page("auk"))
                + arcRecord("moved", "\r\nHTTP/1.0 302 Found\r\nLocation: /old\r\n\r\n");
    }

    private static String arcRecord(String path, String block) {
        return "http://arc.example/" + path + " 192.0.2.1 19970616061332 text/html " + block.length() + "\n" + block
                + "\n";
    }

    static String packed(String format) throws IOException {
        String plain = html("http://packed.example/" + format, page("teal")).text();
        return format.equals("tar") ? Packed.tar("a.warc.gz", Octs.gzip(plain)) : Packed.compressed(format, plain);
    }
}

package org.warcline.system.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class MementoTest {
    private static final String URL = "http://example.org/a//b/../%2F;c?d=%20&e=+";
    private static final String BODY = payload(1, 1000);
    private static final String FIRST = "20240305101500";
    private Shelf shelf;
    private String web;

    @BeforeEach
    void newCollection() throws IOException {
        shelf = Server.shared().newCollection();
        web = shelf.server().url() + "/web/" + shelf.name() + "/";
    }

    @Test
    void theTimeGateRedirectsToTheNearestAndTheTimeMapListsAll() throws IOException {
        shelf.ingest(gzip(Rec.response(URL, "one"), Rec.response(URL, "two").at(3600)))
                .ok();

        Http gate = Http.get(web + URL, "Accept-Datetime", "Tue, 05 Mar 2024 10:40:00 GMT");

        assertThat(gate)
                .extracting(
                        Http::status,
                        reply -> reply.header("Location"),
                        reply -> reply.header("Vary"),
                        reply -> reply.header("Memento-Datetime"))
                .containsExactly(302, web + FIRST + "id_/" + URL, "accept-datetime", null);
        assertThat(gate.header("Link"))
                .contains("<" + URL + ">; rel=\"original\"", "<" + web + "timemap/link/" + URL + ">; rel=\"timemap\"");
        assertThat(Http.get(web + URL).header("Location")).isEqualTo(web + "20240305111500id_/" + URL);
        assertThat(Http.get(web + "2001id_/" + URL))
                .extracting(Http::status, reply -> reply.header("Location"), reply -> reply.header("Memento-Datetime"))
                .containsExactly(302, gate.header("Location"), null);
        assertThat(Http.get(web + URL, "Accept-Datetime", "2024-03-05").status())
                .isEqualTo(400);
        assertThat(Stream.of("", "timemap/link/", FIRST + "id_/"))
                .allSatisfy(kind ->
                        assertThat(Http.get(web + kind + URL + "x").status()).isEqualTo(404));
        assertThat(Http.get(web + "timemap/link/" + URL).body()).isEqualTo("""
                <%2$s>; rel="original",
                <%1$s%2$s>; rel="timegate",
                <%1$stimemap/link/%2$s>; rel="self"; type="application/link-format",
                <%1$s20240305101500id_/%2$s>; rel="first memento"; datetime="Tue, 05 Mar 2024 10:15:00 GMT",
                <%1$s20240305111500id_/%2$s>; rel="last memento"; datetime="Tue, 05 Mar 2024 11:15:00 GMT"
                """.formatted(web, URL));
    }

    @Test
    void aMementoHasItsStatusAndBodyInASandboxAndNoHeaderThatActs() throws IOException {
        String head = String.join(
                "\r\n",
                "HTTP/1.1 404 Gone",
                "Content-Type: text/html; charset=KOI8-R",
                "Set-Cookie: a=b",
                "Link: <x>; rel=original",
                "Content-Security-Policy: none",
                "X: \u00e9\rY: z",
                "Content-Encoding: gzip",
                "Transfer-Encoding: chunked",
                "",
                "");
        shelf.ingest(gzip(
                        Rec.response(URL, head, chunked(gzip(BODY), 99)),
                        Rec.response(URL, head, "stored decoded").at(1)))
                .ok();

        Http memento = Http.get(web + FIRST + "id_/" + URL);

        assertThat(memento).extracting(Http::status, Http::body).containsExactly(404, gzip(BODY));
        assertThat(Stream.of(
                                "Memento-Datetime",
                                "Content-Type",
                                "Content-Encoding",
                                "Set-Cookie",
                                "X-Archive-Orig-Set-Cookie",
                                "X-Archive-Orig-X")
                        .map(memento::header))
                .containsExactly(
                        "Tue, 05 Mar 2024 10:15:00 GMT", "text/html; charset=KOI8-R", "gzip", null, "a=b", "%E9");
        assertThat(memento.header("Content-Security-Policy"))
                .startsWith("sandbox")
                .doesNotContain("allow-scripts", "allow-same-origin");
        assertThat(memento.header("Link"))
                .startsWith("<" + URL + ">; rel=\"original\", <" + web + URL + ">; rel=\"timegate\"")
                .doesNotContain("<x>");
        assertThat(Http.send("HEAD", web + FIRST + "id_/" + URL, ""))
                .extracting(Http::status, reply -> reply.header("Content-Length"), reply -> reply.header("Link"))
                .containsExactly(404, "" + gzip(BODY).length(), memento.header("Link"));
        assertThat(Http.get(web + "20240305101501id_/" + URL))
                .extracting(Http::body, reply -> reply.header("Content-Encoding"))
                .containsExactly("stored decoded", null);
    }

    @Test
    void revisitsOfEveryProfileAndSegmentsHaveTheirOwnDateAndTheWholeBody() throws IOException {
        String other = "HTTP/1.1 200 OK\r\nContent-Type: text/css\r\n\r\n";
        Rec start = Rec.response(URL, BODY.substring(0, 10))
                .with("WARC-Segment-Number", 1)
                .at(6);
        shelf.ingest(gzip(
                        Rec.response(URL, BODY),
                        Rec.response(URL, other, BODY).at(1),
                        Rec.revisit(URL, "identical-payload-digest", other)
                                .with("WARC-Payload-Digest", "sha1:" + sha1(BODY))
                                .at(2),
                        Rec.revisit(URL, "identical-payload-digest", "")
                                .with("WARC-Payload-Digest", "sha1:" + sha1(BODY))
                                .at(3),
                        Rec.revisit(URL, "server-not-modified", "HTTP/1.1 304 Not Modified\r\n\r\n")
                                .at(4),
                        Rec.response(URL, "HTTP/1.1 304 Not Modified\r\n\r\n", "")
                                .at(5),
                        start,
                        Rec.of("continuation", URL, null, BODY.substring(10))
                                .with("WARC-Segment-Number", 2)
                                .with("WARC-Segment-Origin-ID", start.id())
                                .with("WARC-Segment-Total-Length", Rec.OK.length() + 1000),
                        Rec.of("resource", URL, "image/x-odd", BODY).at(7),
                        Rec.of("resource", URL, "image/x-odd", BODY).at(8),
                        Rec.revisit(URL, "identical-payload-digest", other)
                                .with("WARC-Payload-Digest", "sha1:" + sha1("lost"))
                                .at(9)))
                .ok();

        List<String> types = new ArrayList<>();
        for (int second = 0; second < 9; second++) {
            Http memento = Http.get(web + "2024030510150" + second + "id_/" + URL);
            assertThat(memento)
                    .extracting(Http::status, Http::body, reply -> reply.header("Memento-Datetime"))
                    .containsExactly(200, BODY, "Tue, 05 Mar 2024 10:15:0" + second + " GMT");
            types.add(memento.header("Content-Type"));
        }
        assertThat(types)
                .startsWith("text/plain", "text/css", "text/css")
                .endsWith("text/plain", "image/x-odd", "image/x-odd");
        assertThat(Http.get(web + "20240305101509id_/" + URL).body()).contains("original is missing");
    }

    @Test
    void aSecondCaptureOfOneSecondGetsANameOfItsOwn() throws IOException {
        for (String body : List.of("one", "two", "three")) {
            shelf.ingest(gzip(Rec.response(URL, body))).ok();
        }

        assertThat(Map.of("", "one", "~2", "two", "~3", "three").entrySet())
                .allSatisfy(twin -> assertThat(Http.get(web + FIRST + twin.getKey() + "id_/" + URL)
                                .body())
                        .isEqualTo(twin.getValue()));
        assertThat(Http.get(web + "timemap/link/" + URL).body()).contains(FIRST + "~3id_/");
    }

    @Test
    void aRedirectStaysInTheArchiveAndDoesNotGoRoundInCircles() throws IOException {
        shelf.ingest(gzip(
                        Rec.response(
                                "http://example.org/",
                                "HTTP/1.1 301 Moved\r\nLocation: https://example.org/\r\n\r\n",
                                ""),
                        Rec.response("https://example.org/", "secure").at(5),
                        Rec.response(
                                "http://example.org/old",
                                "HTTP/1.1 302 Found\r\nLocation: /api/caf\u00c3\u00a9\r\n\r\n",
                                "")))
                .ok();

        assertThat(Http.get(web + FIRST + "id_/http://example.org/"))
                .extracting(Http::status, reply -> reply.header("Location"))
                .containsExactly(301, web + "20240305101505id_/https://example.org/");
        assertThat(Http.get(web + FIRST + "id_/http://example.org/old").header("Location"))
                .isEqualTo(web + FIRST + "id_/http://example.org/api/caf%C3%A9");
    }

    @Test
    void charactersThatBrowsersDoNotEscapeReachTheirCapture() throws IOException {
        String url = "http://example.org/a|b[1]?c={d}|^&e=100%";
        shelf.ingest(gzip(Rec.response(url, "found"))).ok();

        URI server = URI.create(web);
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.getOutputStream()
                    .write(bytes("GET " + server.getPath() + FIRST + "id_/" + url
                            + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"));
            assertThat(text(socket.getInputStream().readAllBytes()))
                    .startsWith("HTTP/1.1 200")
                    .endsWith("found");
        }
        assertThat(Http.get(Http.get(web + "http://example.org/a%7Cb%5B1%5D?c=%7Bd%7D%7C%5E&e=100%25")
                                .header("Location"))
                        .body())
                .isEqualTo("found");
    }

    @Test
    void aClientThatDoesNotTakeABmpGetsThePngUnderEveryCaptureOfIt() throws IOException {
        shelf.run("ingest", Project.SAMPLES).ok();
        String revisit =
                Http.get(web + "http://harbour.example.org/print/chart.bmp").header("Location");
        Wait.until(
                "the memento links to its metadata",
                () -> Http.get(revisit).header("Link").contains("describedby"));

        for (String accept : List.of("image/png", "text/html, image/*, image/bmp;q=0")) {
            Http png = Http.get(revisit, "Accept", accept);
            assertThat(ImageIO.read(new ByteArrayInputStream(bytes(png.body()))).getWidth())
                    .isEqualTo(160);
            assertThat(Stream.of("Content-Type", "Vary").map(png::header)).containsExactly("image/png", "accept");
            assertThat(png.header("Link"))
                    .contains("<" + png.header("Content-Location") + ">; rel=\"alternate\"; type=\"image/png\"");
            assertThat(Http.get(png.header("Content-Location")).body())
                    .isEqualTo(png.body())
                    .startsWith("\u0089PNG");
        }
        for (String accept : List.of("image/png, */*;q=0.1", "image/*", "video/mp4")) {
            assertThat(Http.get(revisit, "Accept", accept).body()).startsWith("BM");
        }
        assertThat(Http.get(Http.get(revisit).header("Link").replaceFirst(".*<(.*)>; rel=\"describedby\".*", "$1"))
                        .json()
                        .get("format")
                        .asText())
                .isEqualTo("image/bmp");
    }
}

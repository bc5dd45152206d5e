package org.warcline.system.odd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** Chromium reads each response from a plain socket, and then from the archive. */
class BrowserParityTest {
    private static final String BODY = "<!DOCTYPE html><title>Tide</title><p>High water at noon.";
    private static final String TYPE = "Content-Type: text/html; charset=utf-8\r\n";
    private static final String OK = "HTTP/1.1 200 OK\r\n" + TYPE;
    private static final String CHUNKED = OK + "Transfer-Encoding: chunked\r\n\r\n";
    private static final String SIZE = Integer.toHexString(BODY.length());
    private static final String REST = TYPE + "\r\n" + BODY;

    private static final List<String> RESPONSES = List.of(
            OK + "\r\n" + BODY,
            "HTTP/1.1 100 Continue\r\n\r\n" + OK + "\r\n" + BODY,
            "HTTP/1.1 102 Processing\r\n\r\n" + OddCrawls.HINTS + "HTTP/1.1 404 Not Found\r\n" + REST,
            "HTTP/1.1 100 Continue\r\n\r\n\r\n" + CHUNKED + Octs.chunked(BODY, 9),
            "HTTP 200 Document follows\r\n" + REST,
            "HTTP 404 Not Found\n" + REST,
            "http/1.0 410\r\n" + REST,
            "HTTP/1.0 OK\r\n" + REST,
            "HTTP/1.1\r\n" + REST,
            "HTTP/2 200\r\n" + REST,
            "HTTP/1.1    503Busy\r\n" + REST,
            "HTTP/1.1 299 Odd\r\n" + REST,
            "HTTP/1.1 600 Odd\r\n" + REST,
            "HTTP/1.1 999 Request denied\r\n" + REST,
            "HTTP/1.1 300 Choose\r\n" + REST,
            "HTTP/1.1 302 Nowhere\r\n" + REST,
            "\r\n" + OK + "\r\n" + BODY,
            "\r\n\r\n" + OK + "\r\n" + BODY,
            "\u00ef\u00bb\u00bf" + OK + "\r\n" + BODY,
            "HTTP/1.1 200 OK\nContent-Type: text/plain\n\n" + BODY,
            "HTTP/1.1 200 OK\nContent-Type: text/plain\n\r\n" + BODY,
            "HTTP/1.1 200 OK\rContent-Type: text/plain\r\n\r\n" + BODY,
            "HTTP/1.1 200 OK\r\nno colon\r\nContent-Type : text/plain\r\n\r\n" + BODY,
            "HTTP/1.1 200 OK\r\nServer: a\r\n \r\nContent-Type:\r\n text/plain\r\n\r\n" + BODY,
            OK + "\r\n\r\n" + BODY,
            OK + "Content-Length: " + BODY.length() + "\r\n\r\n" + BODY + "\r\n",
            OK + "Content-Length: " + BODY.length() + "\r\nContent-Length: " + BODY.length() + "\r\n\r\n" + BODY,
            OK + "Content-Length: none\r\n\r\n" + BODY,
            OK + "Content-Type: text/plain\r\n\r\n" + BODY,
            OK + "Content-Type: */*\r\nContent-Type:\r\n\r\n" + BODY,
            "HTTP/1.1 200 OK\r\nContent-Type: image/png, TEXT/Plain\r\n\r\n" + BODY,
            "HTTP/1.1 200 OK\r\n\r\n" + BODY,
            "HTTP/1.1 200 OK\r\nContent-Type: html\r\n\r\n" + BODY,
            "HTTP/1.1 200 OK\r\nContent-Type: unknown/unknown\r\n\r\n" + OddCrawls.PICTURE,
            "HTTP/1.1 200 OK\r\nContent-Type:\r\n\r\nJust some words.",
            CHUNKED + SIZE + "\n" + BODY + "\n0\n\n",
            CHUNKED + "00" + Ascii.toUpperCase(SIZE) + "  \r\n" + BODY + "\r\n0;last\r\nExpires: 0\r\n\r\n",
            CHUNKED + SIZE + ";a=\"b\"\n" + BODY + "\r\n0\r\n\r\nafter",
            OK + "Content-Length: 5\r\nTransfer-Encoding: Chunked\r\n\r\n" + Octs.chunked(BODY, 9),
            OK + "Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked\r\n\r\n" + Octs.chunked(BODY, 9),
            OK + "Transfer-Encoding: identity\r\n\r\n" + BODY,
            OK + "Content-Encoding: x-gzip\r\n\r\n" + Octs.gzip(BODY),
            OK + "Content-Encoding: gzip\r\nContent-Encoding: gzip\r\n\r\n" + Octs.gzip(Octs.gzip(BODY)),
            OK + "Content-Encoding: utf-8\r\n\r\n" + BODY,
            "HTTP/1.1 206 Partial Content\r\nContent-Range: bytes 0-55/56\r\n" + REST,
            // Chromium refuses these, the first only because the port is not 80.
            BODY,
            CHUNKED + "0x" + SIZE + "\r\n" + BODY + "\r\n0\r\n\r\n",
            OK + "Content-Length: 5\r\nContent-Length: 6\r\n\r\n" + BODY);

    private static final int REFUSED = 3;

    private static final String FETCH = """
            const done = arguments[1];
            fetch(arguments[0])
              .then(async reply => done(reply.status + ' ' + String.fromCharCode(...new Uint8Array(await reply.arrayBuffer()))))
              .catch(() => done(null));""";

    @Test
    void theReplayHasTheStatusTypeAndBodyThatChromiumSaw() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        Rec[] records = IntStream.range(0, RESPONSES.size())
                .mapToObj(number -> Rec.response("http://example.org/" + number, RESPONSES.get(number), ""))
                .toArray(Rec[]::new);
        shelf.run("ingest", shelf.save(Octs.gzip(records)).get(0)).ok();

        try (ServerSocket socket = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                Browser browser = Browser.start()) {
            inBackground(() -> {
                while (!socket.isClosed()) {
                    Socket client = socket.accept();
                    inBackground(() -> answer(client));
                }
                return null;
            });
            String live = "http://127.0.0.1:" + socket.getLocalPort() + "/";
            List<Integer> all = IntStream.range(0, RESPONSES.size()).boxed().toList();
            Map<Integer, String> seen = read(browser, live + 0, live, all);
            Map<Integer, String> replayed = read(
                    browser,
                    shelf.server().url() + "/search",
                    shelf.route("web") + "/20240305101500id_/http://example.org/",
                    seen.keySet());

            assertThat(seen).containsOnlyKeys(all.subList(0, all.size() - REFUSED));
            assertThat(replayed).containsExactlyEntriesOf(seen);
        }
    }

    /** A script gives the status and the bytes. Only a visit shows the type that the browser settles on. */
    private static Map<Integer, String> read(
            Browser browser, String sameOrigin, String start, Collection<Integer> numbers) {
        Map<Integer, String> read = new TreeMap<>();
        browser.driver().get(sameOrigin);
        for (int number : numbers) {
            Optional.ofNullable(browser.driver().executeAsyncScript(FETCH, start + number))
                    .ifPresent(reply -> read.put(number, reply.toString()));
        }
        read.replaceAll((number, reply) -> {
            browser.driver().get(start + number);
            return browser.driver().executeScript("return document.contentType") + " " + reply;
        });
        return read;
    }

    private static void inBackground(Callable<?> work) {
        Thread thread = new Thread(new FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }

    private static Socket answer(Socket client) throws IOException {
        try (client) {
            List<String> request = new BufferedReader(new InputStreamReader(client.getInputStream(), ISO_8859_1))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .toList();
            Integer number = Ints.tryParse(request.get(0).replaceAll("^GET /| .*", ""));
            client.getOutputStream().write(Octs.bytes(RESPONSES.get(requireNonNullElse(number, 0))));
        }
        return client;
    }
}

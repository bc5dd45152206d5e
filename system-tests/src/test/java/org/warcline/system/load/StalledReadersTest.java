package org.warcline.system.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** Against a server in a process of its own, with the launcher's heap. */
@Tag("slow")
class StalledReadersTest {
    private static final String SMALL = Octs.gzip(Rec.response("http://example.org/small", "a small page"));

    private final String body = Readers.largeBody();

    @TempDir
    Path folder;

    private Child serve(Map<String, String> settings) throws IOException {
        return Server.serve(folder.resolve("data"), settings);
    }

    private Shelf withLargeCapture(Child serving) throws IOException {
        Shelf shelf = Server.of(serving, folder.resolve("data")).newCollection();
        shelf.ingest(Readers.fileOf(body)).ok();
        return shelf;
    }

    private static String memento(Shelf shelf) {
        return shelf.route("web") + "/20240305101500id_/" + Readers.URL;
    }

    private static String export(Shelf shelf, String format) {
        return shelf.route("api/collections") + "/export?format=" + format;
    }

    @Test
    @Tag("long")
    void lookupsAndUploadsAreAnsweredBesideFiveHundredStalledReaders() throws IOException {
        try (Child serving = serve(Map.of("WARCLINE_REPLIES_STALL_TIMEOUT", "1 h"));
                Readers readers = new Readers()) {
            Shelf shelf = withLargeCapture(serving);
            List<Socket> mementos = new ArrayList<>();
            List<Socket> exports = new ArrayList<>();
            for (int i = 0; i < 500; i++) {
                mementos.add(readers.ask(memento(shelf)));
                exports.add(readers.ask(export(shelf, i % 2 == 0 ? "warc" : "wacz")));
            }
            for (Socket socket : mementos) {
                assertThat(Readers.status(socket)).isEqualTo(200);
            }
            List<Integer> statuses = new ArrayList<>();
            for (Socket socket : exports) {
                statuses.add(Readers.status(socket));
            }
            assertThat(statuses)
                    .containsOnly(200, 503)
                    .filteredOn(status -> status == 200)
                    .hasSize(4);

            assertThat(Http.get(shelf.server().url() + "/health/liveness").status())
                    .isEqualTo(200);
            shelf.ingest(SMALL).ok();
            assertThat(Http.get(shelf.route("cdx") + "?url=example.org/small").body())
                    .hasLineCount(1);
            assertThat(shelf.get("http://example.org/small")).isEqualTo("a small page");
            assertThat(Http.get(memento(shelf)).body().equals(body))
                    .as("one more reader gets it whole")
                    .isTrue();

            readers.leave();
            shelf.run("export", "--to", folder.resolve("all.wacz")).ok();
            assertThat(serving.stop().err()).doesNotContain("OutOfMemoryError");
        }
    }

    @Test
    void aStalledReaderIsDroppedAndAnUploadThatPausesIsNot() throws IOException {
        try (Child serving =
                        serve(Map.of("WARCLINE_REPLIES_STALL_TIMEOUT", "2 s", "WARCLINE_REPLIES_MAX_EXPORTS", "1"));
                Readers readers = new Readers()) {
            Shelf shelf = withLargeCapture(serving);
            Socket upload = readers.send(
                    shelf.server().url(),
                    "POST /api/collections/%s/submissions?name=late&derive=false HTTP/1.1\r\nContent-Length: %d\r\n"
                            .formatted(shelf.name(), SMALL.length()),
                    SMALL.substring(0, 10));
            Socket stalled = readers.ask(export(shelf, "warc"));
            assertThat(Readers.status(stalled)).isEqualTo(200);

            // It has to wait for the only place, which the stalled reader holds until it is dropped.
            shelf.run("export", "--to", folder.resolve("all.warc.gz")).ok();

            Wait.until("the stalled reader is reset", () -> isReset(stalled));
            upload.getOutputStream().write(Octs.bytes(SMALL.substring(10)));
            assertThat(Readers.status(upload)).isEqualTo(201);
        }
    }

    /** It writes a blank line, which HTTP ignores, since reading would end the stall. */
    private static boolean isReset(Socket socket) throws IOException {
        try {
            socket.getOutputStream().write(Octs.bytes("\r\n"));
            return false;
        } catch (SocketException reset) {
            return true;
        }
    }

    @Test
    void aPackageThatOutgrowsTheScratchLimitIsRefusedAndCapturesAreStillSent() throws IOException {
        try (Child serving = serve(Map.of("WARCLINE_REPLIES_MAX_SCRATCH", "12 MB"))) {
            Shelf shelf = withLargeCapture(serving);
            shelf.ingest(Octs.gzip(Rec.response("http://example.org/other", "other" + body)))
                    .ok();

            Run refused =
                    shelf.run("export", "--to", folder.resolve("all.wacz")).expect(1);

            assertThat(refused.err()).contains("replies.max-scratch");
            assertThat(folder.resolve("all.wacz")).doesNotExist();
            shelf.run("export", "--to", folder.resolve("all.warc.gz")).ok();
            assertThat(Http.get(memento(shelf)).body().equals(body))
                    .as("the capture is whole")
                    .isTrue();
        }
    }
}

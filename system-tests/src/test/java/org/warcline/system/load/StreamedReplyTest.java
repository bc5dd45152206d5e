package org.warcline.system.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class StreamedReplyTest {
    @TempDir
    Path folder;

    @Test
    void aFifthExportIsToldToWaitUntilAReaderHasLeft() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(Readers.fileOf(Readers.largeBody())).ok();
        String export = shelf.route("api/collections") + "/export";

        try (Readers readers = new Readers()) {
            for (int i = 0; i < 4; i++) {
                assertThat(Readers.status(readers.ask(export))).isEqualTo(200);
            }
            Http fifth = Http.get(export);
            assertThat(fifth.status()).isEqualTo(503);
            assertThat(fifth.header("Retry-After")).matches("\\d+");
            assertThat(fifth.body()).contains("replies.max-exports");
        }

        shelf.run("export", "--to", folder.resolve("all.warc.gz")).ok();
    }

    @Test
    void clientsThatLeaveAtOnceKeepNoPlace() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(Readers.fileOf(Octs.payload(1, 1_000_000))).ok();
        String export = shelf.route("api/collections") + "/export";

        for (int i = 0; i < 20; i++) {
            try (Readers readers = new Readers()) {
                readers.ask(export);
                Http.get(shelf.route("cdx") + "?url=example.org");
            }
        }

        Wait.until(
                "no export is being written",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName().equals("warcline-pipe")));
        assertThat(Http.get(export).status()).isEqualTo(200);
    }

    @Test
    void anExportThatFailsMidwayDoesNotLookWhole() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(Octs.gzip(
                        Rec.response("http://example.org/a", Octs.payload(1, 500_000)),
                        Rec.response("http://example.org/b", Octs.payload(2, 1000))))
                .ok();
        Line second = shelf.cdx().get(1);
        Path stored = shelf.folder().resolve("warcs").resolve(second.file());
        String sound = Octs.read(stored);
        Files.write(stored, Octs.bytes(Octs.flip(sound, (int) (second.offset() + second.length() / 2))));
        try {
            assertThatIOException().isThrownBy(() -> Http.get(shelf.route("api/collections") + "/export"));
            assertThat(shelf.run("export", "--to", folder.resolve("all.warc.gz"))
                            .expect(1)
                            .err())
                    .contains("broke off");
            assertThat(folder).isEmptyDirectory();
        } finally {
            Files.write(stored, Octs.bytes(sound));
        }
    }

    /** A proxy that buffers gives a length to what the server sent in chunks. */
    @ParameterizedTest
    @ValueSource(strings = {"Content-Length: 100\r\n\r\nshort", "Transfer-Encoding: chunked\r\n\r\n5\r\nshort\r\n"})
    void commandsFailOnAReplyThatIsCutShort(String rest) throws IOException {
        try (ServerSocket proxy = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            new Thread(() -> answer(proxy, "HTTP/1.1 200 OK\r\n" + rest)).start();
            String url = "http://127.0.0.1:" + proxy.getLocalPort();

            assertThat(Run.of("cdx", "--server", url).expect(1).err()).contains("broke off");
            assertThat(Run.of("get", Readers.URL, "--server", url).expect(1).err())
                    .contains("broke off");
            assertThat(Run.of("export", "--to", folder.resolve("all.wacz"), "--server", url)
                            .expect(1)
                            .err())
                    .contains("broke off");
            assertThat(folder).isEmptyDirectory();
        }
    }

    private static void answer(ServerSocket proxy, String reply) {
        while (!proxy.isClosed()) {
            try (Socket client = proxy.accept()) {
                client.getOutputStream().write(Octs.bytes(reply));
                client.shutdownOutput();
                client.getInputStream().readAllBytes();
            } catch (IOException closed) {
                // Either the client or the test has finished.
            }
        }
    }
}

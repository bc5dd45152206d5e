package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.Software;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.cli.Warcline;
import org.warcline.cli.terminal.Terminal;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class BadInputTest {
    private final Rec sound = Rec.response("http://example.org/", "body");
    private Shelf shelf;

    @BeforeEach
    void newCollection() throws IOException {
        shelf = Server.shared().newCollection();
    }

    @Test
    void eachBadPathGetsOneLineAndTheOthersGoOn() throws IOException {
        List<Path> files = shelf.save("", "no archive", gzip(sound));
        Path missing = shelf.inputs().resolve("missing.warc");

        Run run = shelf.run("ingest", missing, files.get(0), files.get(1), files.get(2))
                .expect(3);

        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains(missing + ": no such file"),
                        line -> assertThat(line).contains(files.get(0) + ": the file is empty"),
                        line -> assertThat(line).contains(files.get(1) + ": no WARC or ARC record"));
        assertThat(shelf.files("receipts")).allMatch(part -> part.toString().contains(hex("SHA-256", gzip(sound))));
        assertThat(shelf.files("incoming")).isEmpty();
        shelf.assertWhole(files.subList(2, 3));
    }

    @Test
    void inAFolderArchivesAreToldByContentAndOtherFilesAreSkipped() throws IOException {
        shelf.save(gzip(sound), "a crawl log", zip("report.txt", "text"));

        assertThat(shelf.run("ingest", shelf.inputs()).ok().out()).contains("Ingested 1 file ", "2 other files");
    }

    @Test
    void theExitCodeOutlastsAReaderThatHasGone() throws IOException {
        OutputStream gone = new FilterOutputStream(OutputStream.nullOutputStream()) {
            @Override
            public void write(byte[] bytes) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        Terminal terminal = new Terminal(gone, System.err, false);
        String damaged = shelf.save(gzip(sound) + "junk").get(0).toString();

        assertThat(Warcline.run(
                        terminal,
                        Map.of(),
                        "ingest",
                        damaged,
                        "--server",
                        shelf.server().url(),
                        "--collection",
                        shelf.name()))
                .isEqualTo(3);
        assertThat(Warcline.run(
                        terminal, Map.of(), "cdx", "--server", shelf.server().url(), "--collection", shelf.name()))
                .isZero();
    }

    @Test
    void damageExitsWithThreeOnArrivalAndNotLater() throws IOException {
        String cut = gzip(sound) + gzip(sound.at(1)).substring(0, 100);
        String nothingWhole =
                gzip(Rec.response("http://example.org/", payload(1, 5000))).substring(0, 1000);

        assertThat(shelf.ingest(cut, nothingWhole).expect(3).out())
                .contains(
                        "offset " + gzip(sound).length() + ": the file ends inside a gzip member",
                        "Submit a sound copy");

        assertThat(shelf.cdx()).hasSize(1);
        assertThat(shelf.files("originals")).hasSize(2);
        assertThat(shelf.findings()).containsExactly("bad-compression", "bad-compression");
        shelf.ingest(cut).ok();
        shelf.assertGivesBack(cut, nothingWhole);
    }

    @Test
    void aFalseDigestIsAWarning() throws IOException {
        assertThat(shelf.ingest(gzip(sound.with("WARC-Payload-Digest", "sha1:" + sha1("other"))))
                        .ok()
                        .out())
                .contains("warning", "sha1:" + sha1("body"));
    }

    @Test
    void wrongUsageExitsWithTwoAndWritesNothing() {
        Path data = shelf.inputs().resolve("data");
        List<Run> runs = List.of(
                Run.of("ingest", Project.SAMPLES, "--data", data, "--collection", "../x"),
                Run.of("ingest", "--data", data),
                Run.of("status", "--data", data, "--server", "http://127.0.0.1:1"),
                Run.of("status", "--server", "localhost"),
                Run.of("get", "http://example.org/", "--at", "noon", "--data", data),
                Run.of("digest"));

        assertThat(runs)
                .allSatisfy(run -> assertThat(run.expect(2).err().lines()).hasSize(1));
        assertThat(runs.get(0).err()).contains("\"../x\" is no collection name");
        assertThat(Run.of("cdx", "--data", data).expect(1).err()).contains("has no collection");
        assertThat(Run.of("--version", "--data", data).ok().out()).startsWith("Warcline " + Software.VERSION);
        assertThat(data).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/x-www-form-urlencoded", "application/json", "application/warc"})
    void anUploadIsTakenAsItIsWhateverItsHeadersSay(String contentType) throws IOException {
        String route = shelf.server().url() + "/api/collections/" + shelf.name() + "/submissions";

        Http created = Http.send(
                "POST",
                route + "?name=a.warc.gz",
                gzip(sound),
                "Content-Type",
                contentType,
                "Content-Encoding",
                "gzip");

        assertThat(created.status()).isEqualTo(201);
        assertThat(Http.get(shelf.server().url()
                                + created.headers().firstValue("Location").orElseThrow())
                        .json()
                        .at("/accepted/id")
                        .asText())
                .isEqualTo(hex("SHA-256", gzip(sound)));
        assertThat(Http.send("POST", route, gzip(sound)).status()).isEqualTo(400);
        assertThat(Http.send("POST", route + "?name=..%2Fa", gzip(sound)).status())
                .isEqualTo(422);
        assertThat(Http.send("POST", route.replace(shelf.name(), "..%2Fx") + "?name=a", gzip(sound))
                        .status())
                .isBetween(400, 404);
    }

    @Test
    void anUploadThatBreaksOffIsNotTakenForACutFile() throws IOException {
        URI server = URI.create(shelf.server().url());
        Store drafts = new FolderStore(shelf.server().data().resolve("archive/.drafts"));
        String file = gzip(sound, Rec.response("http://example.org/large", payload(1, 2_000_000)));
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.getOutputStream()
                    .write(bytes("POST /api/collections/" + shelf.name()
                            + "/submissions?name=a HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
                            + (file.length() + 1) + "\r\n\r\n" + file));
            Wait.until("the upload has begun", () -> !drafts.list("").isEmpty());
        }

        Wait.until("its draft is gone", () -> drafts.list("").isEmpty());
        assertThat(shelf.folder()).doesNotExist();
    }
}

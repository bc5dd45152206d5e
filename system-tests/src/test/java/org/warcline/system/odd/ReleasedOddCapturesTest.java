package org.warcline.system.odd;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.compatibility.release.ReleasedBuild;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Wait;

/** The first release stores the files. The present code then applies the remedies that the manual gives. */
@Tag("slow")
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class ReleasedOddCapturesTest extends OddCapturesContract {
    private Child serving;
    private Shelf shelf;

    @BeforeAll
    @Timeout(value = 20, unit = TimeUnit.MINUTES)
    void upgrade(@TempDir Path data) throws IOException {
        Shelf stored = new Server(data, "", "").collection("odd");
        List<Path> files = new ArrayList<>(stored.save(OddCrawls.files()));
        List<Path> misread = stored.save(OddCrawls.arc(), OddCrawls.packed("lz4-framed"));
        files.addAll(misread);
        ReleasedBuild.of(new Pin("49548f9"))
                .run(Stream.concat(Stream.of("ingest", "--data", data, "--collection", "odd"), files.stream())
                        .toArray())
                .expect(3);
        assertRestores(data, files);

        serving = Server.serve(data);
        shelf = Server.of(serving, data).collection("odd");
        for (Path file : misread) {
            // The consumers of the release count as running until their sessions have timed out.
            Wait.until(
                    "it is withdrawn",
                    () -> shelf.run("withdraw", file.getFileName(), "--reason", "Misread", "--yes")
                                    .exit()
                            == 0);
            shelf.run("ingest", file).ok();
        }
        shelf.save(OddCrawls.packed("xz"), OddCrawls.packed("bzip2"), OddCrawls.packed("tar"));
        shelf.run("ingest", shelf.inputs()).ok();
        shelf.run("rebuild").ok();
        shelf.run("derive").ok();
        assertRestores(data, files);
    }

    private static void assertRestores(Path data, List<Path> files) throws IOException {
        Path restored = Files.createTempDirectory(data, "restored");
        Run.of("verify", "--data", data).ok();
        Run.of("restore", "--to", restored, "--data", data, "--collection", "odd")
                .ok();
        for (Path file : files) {
            assertThat(Octs.uncompressed(Octs.read(restored.resolve(file.getFileName()))))
                    .isEqualTo(Octs.uncompressed(Octs.read(file)));
        }
    }

    @AfterAll
    void stop() throws IOException {
        if (serving != null) {
            serving.close();
        }
    }

    @Override
    Shelf shelf() {
        return shelf;
    }

    @Test
    void deriveHasNothingMoreToCorrect() throws IOException {
        assertThat(shelf.run("derive", "--json").ok().json().get("metadata").asInt())
                .isZero();
    }

    @Test
    void onlyTheCorrectedTextIsLinked() throws IOException {
        assertThat(Http.get(shelf.route("web") + "/20240305101500id_/http://words.example/ru")
                        .header("Link"))
                .containsOnlyOnce("alternate");
    }
}

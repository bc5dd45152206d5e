package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/** An archive on a small file system of its own, which takes the right to mount one. */
@Tag("slow")
class DiskFaultTest {
    private final String first = gzip(Rec.response("http://example.org/1", payload(1, 1000)));
    private final String large = gzip(Rec.response("http://example.org/2", payload(2, 1_200_000)));

    @Test
    void aFullOrReadOnlyArchiveAcknowledgesNothingAndWorkResumesWhenItIsMended(@TempDir Path data) throws IOException {
        Path archive = Files.createDirectory(data.resolve("archive"));
        assumeTrue(
                System.getProperty("os.name").equals("Linux")
                        && Run.ofProgram("mount", "-t", "tmpfs", "-o", "size=512k", "tmpfs", archive)
                                        .exit()
                                == 0,
                "no file system can be mounted");
        Files.writeString(data.resolve("warcline.yml"), "ingest.min-free-space: 0");
        try (Child serving = Server.serve(data)) {
            Shelf shelf = Server.of(serving, data).collection("default");
            shelf.ingest(first).ok();

            assertRefused(shelf, "No space left on device");
            remount(archive, "ro");
            assertRefused(shelf, "Read-only file system");
            assertThat(shelf.get("http://example.org/1")).isEqualTo(payload(1, 1000));

            // There is room for the file in custody, but not for its archive copy.
            remount(archive, "rw,size=1100k");
            CompletableFuture<Run> waiting = CompletableFuture.supplyAsync(() -> shelf.run("ingest", shelf.inputs()));
            assertThat(serving.awaitOutput("Could not archive (.*)"))
                    .contains("No space left on device", "tried again");
            remount(archive, "size=16m");

            waiting.join().ok();
            shelf.assertWhole(shelf.save(first, large));
        } finally {
            Run.ofProgram("umount", archive);
        }
    }

    private void assertRefused(Shelf shelf, String cause) throws IOException {
        Run run = shelf.ingest(large).expect(1);

        assertThat(run.err().lines())
                .singleElement()
                .asString()
                .contains(
                        shelf.save(large).get(0).getFileName() + ": it was not accepted",
                        cause,
                        "submit the file again");
        assertThat(shelf.holdings().receipts().ids()).hasSize(1);
        assertThat(shelf.files("incoming")).isEmpty();
    }

    private static void remount(Path archive, String options) throws IOException {
        Run.ofProgram("mount", "-o", "remount," + options, archive).ok();
    }
}

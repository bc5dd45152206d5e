package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** The temporary files of work/ on a small file system of their own, which takes the right to mount one. */
@Tag("slow")
class FullWorkDiskTest {
    @Test
    void theErrorNamesTheDiskThatIsFull(@TempDir Path data) throws IOException {
        String large = Octs.gzip(Rec.response("http://example.org/", Octs.payload(1, 9 << 20)));
        try (InProcess running = InProcess.serve(data)) {
            String scratch =
                    Files.createDirectories(data.resolve("work/scratch")).toString();
            assumeTrue(
                    System.getProperty("os.name").equals("Linux")
                            && Run.ofProgram("mount", "-t", "tmpfs", "-o", "size=64k", "tmpfs", scratch)
                                            .exit()
                                    == 0,
                    "no file system can be mounted");
            try {
                for (String file : List.of(large, Octs.zip("archive/data.warc.gz", large))) {
                    assertThat(running.server()
                                    .collection("default")
                                    .ingest(file)
                                    .expect(1)
                                    .err())
                            .contains(
                                    "No space left on device",
                                    "See that " + scratch + " can be written to and has room")
                            .doesNotContain(data.resolve("archive").toString());
                }
            } finally {
                Run.ofProgram("umount", scratch);
            }
        }
    }
}

package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;

/** The command on a folder, with no server: each run starts the embedded pipeline and stops it. */
@Tag("slow")
class DataFolderTest {
    private static final Path FIRST = Project.SAMPLES.resolve("harbour-1.warc.gz");
    private static final Path SECOND = Project.SAMPLES.resolve("harbour-2.warc.gz");

    @Test
    void stateOutlastsARestartAndIsMadeAgainWhenItIsDeleted(@TempDir Path parent) throws IOException {
        Path data = parent.resolve("données, 100% (a)");
        Shelf shelf = new Server(data, "", "").collection("default");

        assertThat(Run.forked("ingest", FIRST, "--data", data).ok().err()).isEmpty();
        assertThat(Run.forked("ingest", SECOND, "--data", data, "--no-derive")
                        .ok()
                        .out())
                .contains("6 stored as revisits", "Derived     nothing");
        String index = Run.forked("cdx", "--data", data).ok().out();
        assertThat(Run.of("status", "--data", data).ok().out())
                .contains("holds 2 submissions.", "the pipeline is not running");

        MoreFiles.deleteRecursively(data.resolve("work"), RecursiveDeleteOption.ALLOW_INSECURE);
        List<Path> third = shelf.save(Octs.gzip(Rec.response(
                "http://example.org/copy.bmp",
                Run.forked("get", "harbour.example.org/chart.bmp", "--data", data)
                        .ok()
                        .out())));
        MoreFiles.deleteRecursively(data.resolve("work"), RecursiveDeleteOption.ALLOW_INSECURE);
        assertThat(Run.forked("ingest", third.get(0), "--data", data).ok().out())
                .contains("1 stored as revisit");

        assertThat(Run.forked("cdx", "--data", data).ok().out().lines())
                .hasSize(19)
                .containsAll(index.lines().toList());
        assertThat(shelf.files("derived")).hasSize(1);
        shelf.assertWhole(List.of(FIRST, SECOND, third.get(0)));
    }

    @Test
    void commandsGoThroughTheServerThatIsRunningOnTheFolderWithItsToken(@TempDir Path data) throws IOException {
        Files.writeString(
                data.resolve("warcline.yml"), "tokens:\n  read: r\n  write: w\ndedupe:\n  min-payload-size: 10 kB\n");
        try (Child serving = Server.serve(data)) {
            String url = Server.of(serving, data).url();

            assertThat(Run.of("ingest", Project.SAMPLES, "--data", data).ok().out())
                    .contains("3 stored as revisits");
            assertThat(Run.of("status", "--data", data).ok().out()).doesNotContain("not running");
            assertThat(Run.of("serve", "--data", data).expect(1).err()).contains("being served already, at " + url);
            assertThat(Run.of("cdx", "--server", url).expect(1).err()).contains("token is missing or wrong");
            assertThat(Run.of("cdx", "--server", url, "--token", "r").ok().out().lines())
                    .hasSize(18);
            assertThat(Run.of("ingest", FIRST, "--server", url, "--token", "r")
                            .expect(1)
                            .err())
                    .contains("write token");
            assertThat(serving.stop().err()).isEmpty();
        }
    }
}

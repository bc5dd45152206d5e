package org.warcline.ingest.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.warc.fixture.Rec;

class FolderScannerTest {
    private final InputFiles found = InputFiles.none();

    @TempDir
    Path root;

    private Path write(String path, String content) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.write(root.resolve(path), bytes(content));
    }

    @Test
    void archivesAreToldByContentAndOtherFilesAreSkipped() throws IOException {
        write("unnamed", gzip(Rec.warcinfo()));
        Path log = write("crawl.log", "a crawl log");
        Path report = write("report.zip", zip("report.txt", "text"));
        new FolderScanner(found, null, true).add(root);
        assertThat(found.files()).extracting(InputFiles.Input::name).containsExactly("unnamed");
        assertThat(found.skipped()).containsExactly(log.toString(), report.toString());
    }

    @Test
    void aFolderThatIsNamedAfterItsSubfolderIsNotTakenForEmpty() throws IOException {
        Path inner = write("warcs/a.warc.gz", gzip(Rec.warcinfo())).getParent();
        FolderScanner scanner = new FolderScanner(found, null, true);
        assertThat(List.of(scanner.add(inner), scanner.add(root))).containsExactly(true, true);
        assertThat(found.files()).hasSize(1);
        assertThat(found.refused()).isEmpty();
        assertThat(scanner.add(Files.createDirectory(root.resolve("empty")))).isFalse();
    }

    @Test
    void theDataFolderAndHiddenFilesAreLeftOut() throws IOException {
        for (String path : List.of("data/stored.warc", ".partial.warc", "crawl.warc")) {
            write(path, plain(Rec.warcinfo()));
        }
        new FolderScanner(found, root.resolve("data"), true).add(root);
        assertThat(found.files()).extracting(InputFiles.Input::name).containsExactly("crawl.warc");
    }

    @Test
    void noFileThatIsNamedLikeAnArchiveIsPassedOverInSilence(@TempDir Path hiding) throws IOException {
        for (String name : List.of(".crawl.warc.gz", "._crawl.warc.gz", ".profile", "crawl.warc.7z")) {
            Files.writeString(hiding.resolve(name), "any");
        }
        InputFiles found = InputFiles.none();
        new FolderScanner(found, null, true).add(hiding);

        assertThat(found.files()).extracting(InputFiles.Input::name).containsExactly("crawl.warc.7z");
        assertThat(found.skipped()).singleElement().asString().endsWith("/.crawl.warc.gz");
    }
}

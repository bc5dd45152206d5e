package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.archive.log.Log;
import org.warcline.archive.store.FolderStore;
import org.warcline.system.fixture.CollectionCopy;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/** The commands restore, verify and rebuild. */
class VerifyAndRebuildTest {
    private static final String BODY = payload(1, 2000);

    private final String first = gzip(Rec.response("http://example.org/a", BODY));
    private final String second = plain(Rec.warcinfo(), Rec.response("http://example.org/b", BODY));
    private Shelf shelf;

    @BeforeEach
    void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        shelf.ingest(first, second).ok();
    }

    private Path stored(String file) throws IOException {
        return shelf.folder()
                .resolve(shelf.holdings()
                        .receipts()
                        .latestCopy(hex("SHA-256", file))
                        .orElseThrow()
                        .file()
                        .path());
    }

    @Test
    void restoreAddsTheIdWhereNamesClashAndOverwritesNothing() throws IOException {
        Path to = Files.createDirectory(shelf.inputs().resolve("to"));
        for (String file : List.of(first, second)) {
            shelf.run("ingest", Files.write(shelf.inputs().resolve("crawl.warc.gz"), bytes(file)))
                    .ok();
        }
        Path taken = Files.writeString(to.resolve(shelf.save(second).get(0).getFileName()), "mine");

        shelf.run("restore", "--to", to, "crawl.warc.gz", taken.getFileName()).ok();
        shelf.run("restore", "--to", to, "crawl.warc.gz").ok();

        Function<String, String> id = file -> hex("SHA-256", file).substring(0, 12);
        assertThat(new FolderStore(to).list("")).hasSize(4);
        assertThat(read(to.resolve("crawl-" + id.apply(first) + ".warc.gz"))).isEqualTo(first);
        assertThat(read(to.resolve("crawl-" + id.apply(second) + ".warc.gz"))).isEqualTo(second);
        assertThat(taken).hasContent("mine");
        assertThat(shelf.run("restore", "--to", to, "never.warc").expect(1).err())
                .contains("never.warc: nothing was submitted");
    }

    @Test
    void restoreGivesNothingThatItCannotProve() throws IOException {
        Path to = shelf.inputs().resolve("to");
        Files.write(stored(first), bytes(flip(first, 500)));

        assertThat(shelf.run("restore", "--to", to).expect(1).err().lines())
                .hasSize(2)
                .allMatch(line -> line.contains(" cannot be restored: ") && line.contains("offset 0"));
        assertThat(to).isEmptyDirectory();
    }

    @Test
    void verifyNamesEachChangedMissingAndUnknownFileAndEachOrphan() throws IOException {
        Path provenance = shelf.files("provenance").get(0);
        Path entry = shelf.folder().resolve(Log.path(2));
        Files.write(provenance, bytes(flip(read(provenance), 100)));
        Files.writeString(entry, Files.readString(entry) + " ");
        Files.writeString(shelf.folder().resolve("warcs/stray.warc.gz"), "stray");
        Files.delete(stored(first));

        for (Run run : List.of(
                shelf.run("verify", "--json"),
                Run.of("verify", "--json", "--data", shelf.server().data(), "--collection", shelf.name()))) {
            assertThat(run.expect(3).json().get(shelf.name()).get("problems"))
                    .extracting(
                            problem -> problem.get("kind").asText(),
                            problem ->
                                    shelf.folder().resolve(problem.get("path").asText()))
                    .containsExactlyInAnyOrder(
                            tuple("changed", provenance),
                            tuple("changed", entry),
                            tuple("unknown", shelf.folder().resolve("warcs/stray.warc.gz")),
                            tuple("missing", stored(first)),
                            tuple("orphan", stored(second)));
        }
    }

    @Test
    void rebuildMakesOneCollectionMatchItsFilesWhileAnotherServes() throws IOException {
        Shelf copy = Server.shared().newCollection();
        copy.ingest(gzip(Rec.response("http://example.org/stale", "stale"))).ok();
        CollectionCopy.replace(copy, shelf);
        List<Line> lines = shelf.cdx();

        CompletableFuture<Run> rebuild = CompletableFuture.supplyAsync(() -> copy.run("rebuild"));
        do {
            assertThat(shelf.cdx()).isEqualTo(lines);
        } while (!rebuild.isDone());

        assertThat(rebuild.join().ok().out()).contains("2 archive files with 3 records");
        assertThat(copy.cdx()).isEqualTo(lines);
        assertThat(copy.ingest(gzip(Rec.response("http://example.org/c", BODY)))
                        .ok()
                        .out())
                .contains("1 stored as revisit");
    }
}

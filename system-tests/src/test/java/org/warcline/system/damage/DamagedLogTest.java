package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.log.Log;
import org.warcline.system.fixture.CollectionCopy;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class DamagedLogTest {
    private static final String SECRET = "http://example.org/secret";
    private static final String OTHER = "http://example.org/other";
    private static Shelf sound;
    private static String block;

    @BeforeAll
    static void blockLast() throws IOException {
        sound = Server.shared().newCollection();
        sound.ingest(Octs.gzip(Rec.response(SECRET, "secret"), Rec.response(OTHER, "other")))
                .ok();
        sound.run("block", "--url", SECRET, "--reason", "A complaint").ok();
        block = Log.path(sound.holdings().log().last());
    }

    private static Run onFolder(Shelf shelf, String command) {
        return Run.of(command, "--data", shelf.server().data(), "--collection", shelf.name());
    }

    @Test
    void aBlockWhoseEntryIsCutShortStillHoldsAndTheEntryIsMended() throws IOException {
        Shelf shelf = CollectionCopy.of(sound, folder -> CollectionCopy.cutShort(folder.resolve(block)));
        shelf.run("rebuild").ok();
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly(OTHER);

        shelf.ingest(Octs.gzip(Rec.response(SECRET, "again").at(1))).ok();
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly(OTHER);
        assertThat(shelf.folder().resolve(block))
                .hasSameBinaryContentAs(sound.folder().resolve(block));
        assertThat(shelf.run("status", "--failed").ok().out()).contains("repaired: " + block);
        shelf.run("verify").ok();
    }

    @Test
    void verifyNamesALostLastEntryAndMendsItWhenAsked(@TempDir Path data) throws IOException {
        CollectionCopy.copyFolder(sound.folder(), data.resolve("archive/default"));
        Files.delete(data.resolve("archive/default").resolve(block));

        assertThat(Run.of("verify", "--data", data).expect(3).out())
                .contains("missing: default/" + block, "verify --repair");
        assertThat(Run.of("verify", "--repair", "--data", data).ok().out())
                .contains("repaired: default/" + block, "is whole");
        assertThat(Run.of("status", "--failed", "--data", data).ok().out()).doesNotContain("verify: ");
    }

    @Test
    void aFailedVerifyShowsInStatusUntilOneSucceeds() throws IOException {
        Shelf shelf = CollectionCopy.of(sound, folder -> {});
        Path stored = shelf.files("warcs").get(0);
        byte[] bytes = Files.readAllBytes(stored);
        for (Supplier<Run> verify :
                List.<Supplier<Run>>of(() -> shelf.run("verify"), () -> onFolder(shelf, "verify"))) {
            Files.delete(stored);
            verify.get().expect(3);
            assertThat(shelf.run("status", "--failed").ok().out())
                    .contains("verify: warcs/" + stored.getFileName() + ": missing");

            Files.write(stored, bytes);
            verify.get().ok();
            assertThat(shelf.run("status", "--failed").ok().out()).contains("nothing needs a person");
        }
    }

    @Test
    void aLogThatCannotBeMendedClosesItsCollectionAloneUntilTheEntryIsBack() throws IOException {
        Shelf shelf = CollectionCopy.of(sound, folder -> {
            CollectionCopy.cutShort(folder.resolve(block));
            Files.deleteIfExists(folder.resolve("local").resolve(block + ".gz"));
        });
        try {
            for (String route : List.of(
                    shelf.route("cdx") + "?url=" + SECRET,
                    shelf.route("web") + "/" + SECRET,
                    shelf.route("files") + "/" + shelf.files("warcs").get(0).getFileName(),
                    shelf.route("api/collections") + "/export")) {
                Http reply = Http.get(route);
                assertThat(reply.status()).as(route).isEqualTo(503);
                assertThat(reply.body()).contains("closed", block);
            }
            assertThat(shelf.ingest(Octs.gzip(Rec.response(OTHER, "new").at(1)))
                            .expect(1)
                            .err())
                    .contains("closed", block);
            assertThat(shelf.run("cdx").expect(1).err()).contains("closed", block);

            assertThat(shelf.run("status").expect(3).out()).contains("closed", block);
            assertThat(shelf.run("status", "--failed").ok().out()).contains("closed", block);
            assertThat(shelf.run("verify").expect(3).out()).contains("changed: " + shelf.name() + "/" + block);
            assertThat(Run.of("collections", "--server", shelf.server().url())
                            .ok()
                            .out())
                    .contains(sound.name(), block);
            for (String page : List.of(shelf.server().url() + "/", shelf.route("console"))) {
                assertThat(Http.get(page))
                        .returns(200, Http::status)
                        .extracting(Http::body)
                        .asString()
                        .contains(block);
            }

            Shelf other = Server.shared().newCollection();
            other.ingest(Octs.gzip(Rec.response(OTHER, "other"))).ok();
            assertThat(other.get(OTHER)).isEqualTo("other");
        } finally {
            Files.copy(
                    sound.folder().resolve(block), shelf.folder().resolve(block), StandardCopyOption.REPLACE_EXISTING);
        }
        shelf.run("rebuild").ok();
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly(OTHER);
    }

    @Test
    void aMistypedCollectionIsNotSaidToBeWell(@TempDir Path empty) {
        assertThat(Run.of("status", "--failed", "--data", empty, "--collection", "typo")
                        .expect(1)
                        .err())
                .contains("has no collection");
    }
}

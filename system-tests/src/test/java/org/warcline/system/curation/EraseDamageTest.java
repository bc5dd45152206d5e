package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.receipt.Receipts;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** An erasure that meets damage. */
class EraseDamageTest {
    private static final String SECRET = "Confidential " + payload(1, 2000);
    private static final String OTHER_SECRET = "Classified " + payload(2, 2000);

    private Shelf shelf;

    @BeforeEach
    void begin() throws IOException {
        shelf = Server.shared().newCollection();
    }

    private String ingestTwoFiles() throws IOException {
        String first = gzip(
                Rec.response("http://example.org/neighbour", payload(3, 2000)),
                Rec.response("http://example.org/private/a", SECRET));
        shelf.ingest(first, gzip(Rec.response("http://example.org/private/b", OTHER_SECRET)))
                .ok();
        return hex("SHA-256", first);
    }

    private Path file(String folder, String part) throws IOException {
        return shelf.files(folder).stream()
                .filter(file -> file.toString().contains(part))
                .findFirst()
                .orElseThrow();
    }

    private static void flip(Path file, long offset) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[(int) offset] ^= 4;
        Files.write(file, bytes);
    }

    private Run erase() {
        CompletableFuture<Run> run = CompletableFuture.supplyAsync(
                () -> shelf.run("erase", "--url", "example.org/private/*", "--reason", "A court order", "--yes"));
        Wait.until("erase has ended", run::isDone);
        return run.join();
    }

    private String failed() {
        return shelf.run("status", "--failed").ok().out();
    }

    private void repair(Path file, String sound) throws IOException {
        try (Site copy = new Site()) {
            copy.put("/files/" + shelf.name() + "/" + shelf.folder().relativize(file), sound);
            assertThat(shelf.run("verify", "--repair-from", copy.url()).out()).contains("repaired: ");
        }
    }

    private void awaitEnd() throws IOException {
        Wait.until(
                "it has ended",
                () -> shelf.holdings().currentRules().takedowns().erasing().isEmpty());
        assertThat(shelf.filesWith("Classified")).isEmpty();
        assertThat(failed()).doesNotContain("erasure");
    }

    @Test
    void aDamagedRecordStopsOnlyItsFileUntilItIsRepaired() throws IOException {
        Path damaged = file("warcs", ingestTwoFiles().substring(0, 24));
        String sound = read(damaged);
        flip(damaged, 500);

        assertThat(erase().expect(1).err()).contains(damaged + " has changed at offset 0", "--repair-from");
        assertThat(failed()).contains("erasure: log entry ", damaged + " has changed at offset 0", "--repair-from");
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly("http://example.org/neighbour");
        assertThat(read(file("warcs", "-2.warc.gz"))).as("the other file").isEmpty();

        String later = gzip(
                Rec.response("http://example.org/later", SECRET),
                Rec.response("http://example.org/private/a", "A new crawl").at(9));
        shelf.ingest(later).ok();
        repair(damaged, sound);

        awaitEnd();
        assertThat(shelf.filesWith("Confidential"))
                .singleElement()
                .asString()
                .contains(hex("SHA-256", later).substring(0, 24));
        assertThat(shelf.get("http://example.org/later")).isEqualTo(SECRET);
        assertThat(shelf.get("http://example.org/private/a")).isEqualTo("A new crawl");
        shelf.run("verify").ok();
    }

    @ParameterizedTest
    @CsvSource({"/records-1-, cut", "/accepted.json, delete", "/released.json, delete"})
    void theOrderIsLoggedBeforeAnyTableIsReadAndNothingGoesWhileOneIsUnreadable(String part, String harm)
            throws IOException {
        Path damaged = file("receipts/" + ingestTwoFiles(), part);
        String sound = read(damaged);
        if (harm.equals("cut")) {
            Files.write(damaged, bytes(sound.substring(0, sound.length() / 2)));
        } else {
            Files.delete(damaged);
        }

        assertThat(erase().expect(1).err()).contains(damaged.toString());
        assertThat(shelf.holdings().currentRules().takedowns().erasing()).hasSize(1);
        assertThat(failed()).contains("erasure: log entry ", damaged.toString());
        assertThat(shelf.files("warcs"))
                .hasSize(2)
                .allMatch(file -> file.toString().endsWith("-1.warc.gz"));

        // As from a backup. Taking the report back asks for the next try at once.
        Files.write(damaged, bytes(sound));
        shelf.run("status", "--dismiss").ok();
        awaitEnd();
        assertThat(shelf.filesWith("Confidential")).isEmpty();
    }

    private Path ingestAndDerive() throws IOException {
        String crawl = gzip(
                Rec.response("http://example.org/neighbour", "next door"),
                Rec.response("http://example.org/private/b", OTHER_SECRET));
        shelf.run("ingest", shelf.save(crawl).get(0)).ok();
        return file("derived", "");
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDerivedFileThatIsDamagedOrMissingIsWaitedFor(boolean missing) throws IOException {
        Path damaged = ingestAndDerive();
        String sound = read(damaged);
        flip(damaged, 100);
        if (missing) {
            Files.delete(damaged);
        }

        assertThat(erase().expect(1).err()).contains(damaged.toString());
        repair(damaged, sound);

        awaitEnd();
        Wait.until(
                "all is derived",
                () -> !shelf.holdings().receipts().all().get(0).awaitsDerivation());
        shelf.run("verify").ok();
    }

    @Test
    void whatAConverterStoredTooLateBeforeItDiedGoesInTheNextRound() throws IOException {
        Path late = ingestAndDerive();
        byte[] content = Files.readAllBytes(late);
        erase().ok();
        Files.write(late, content);

        // This is the round that the erasure asks for, and that waits for a converter to come back.
        Receipts receipts = shelf.holdings().receipts();
        receipts.rounds(receipts.all().get(0).accepted()).ask();
        shelf.run("derive").ok();

        assertThat(shelf.filesWith("Classified")).isEmpty();
        shelf.run("verify").ok();
    }
}

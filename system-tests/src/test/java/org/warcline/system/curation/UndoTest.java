package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** Sound copies, withdrawals and deleted collections, as a curator meets them. */
class UndoTest {
    private static final String SITE = "http://example.org/";
    private static final String HTML = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n";

    private final String shared = "<p>Tides " + payload(1, 900);
    private final Rec first = Rec.response(SITE + "a", HTML, shared);
    private final Rec second = Rec.response(SITE + "b", HTML, "<p>Mooring " + payload(2, 900));
    private final String sound = gzip(Rec.warcinfo(), first, second, Rec.response(SITE + "c", HTML, payload(3, 900)));
    private final String cut = sound.substring(0, sound.length() - 200);
    private final String later = gzip(Rec.response(SITE + "later", HTML, shared).at(60));
    private Shelf shelf;

    @BeforeEach
    void openCollection() throws IOException {
        shelf = Server.shared().newCollection();
    }

    private static String id(String file) {
        return hex("SHA-256", file);
    }

    private Run withdraw(String file, Object... more) {
        return shelf.run(Stream.concat(
                        Stream.of("withdraw", id(file).substring(0, 12), "--reason", "A mistake"), Stream.of(more))
                .toArray());
    }

    private static List<String> urls(Shelf collection) {
        return collection.cdx().stream()
                .map(line -> line.url().replace(SITE, ""))
                .toList();
    }

    private JsonNode search(String word) throws IOException {
        return Http.get(shelf.server().url() + "/api/search?q=" + word + "&collection=" + shelf.name())
                .json();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSoundCopySupersedesADamagedFileUntilItIsWithdrawn(boolean isDamagedFirst) throws IOException {
        shelf.ingest(isDamagedFirst ? cut : sound);
        assertThat(shelf.ingest(isDamagedFirst ? sound : cut).ok().out()).containsOnlyOnce("holds all its records");

        assertThat(urls(shelf)).containsExactly("a", "b", "c");
        assertThat(Octs.uncompressed(
                        Http.get(shelf.route("api/collections") + "/export").body()))
                .containsOnlyOnce(second.block());
        assertThat(shelf.run("status", "--failed").out()).contains("nothing needs a person");
        assertThat(shelf.run("status").out())
                .contains("3 captures in the index", "superseded: file-" + id(cut).substring(0, 8));
        assertThat(Http.get(shelf.route("id") + "/" + id(cut) + "/1").status()).isEqualTo(200);
        shelf.assertCatalogAgrees();
        shelf.assertGivesBack(cut, sound);

        assertThat(withdraw(sound, "--yes").ok().out()).contains("which it had superseded, is listed again");

        assertThat(urls(shelf)).containsExactly("a", "b");
        assertThat(shelf.run("status", "--failed").out()).contains("damaged: file-");
        shelf.assertGivesBack(cut);
    }

    @Test
    void theStartOfAFileIsSupersededButAFileWithAnotherByteIsNot() throws IOException {
        String changed = gzip(first.with("X-Note", "changed"), second);
        shelf.ingest(gzip(first)).ok();
        shelf.ingest(changed.substring(0, changed.length() - 200)).expect(3);

        shelf.ingest(gzip(first, second)).ok();

        assertThat(urls(shelf)).containsExactly("a", "a", "b");
    }

    @Test
    void aWithdrawnFileLeavesEveryIndexAndCanComeAgain() throws IOException {
        shelf.run("ingest", shelf.save(sound).get(0)).ok();
        shelf.run("ingest", shelf.save(later).get(0)).ok();
        shelf.run("annotate", "--url", SITE + "b", "--title", "Berths").ok();
        assertThat(withdraw(sound).ok().out()).contains("This would withdraw", "Nothing was changed");
        assertThat(urls(shelf)).hasSize(4);

        shelf.run("withdraw", shelf.save(sound).get(0).getFileName(), "--reason", "A mistake", "--yes")
                .ok();

        assertThat(urls(shelf)).containsExactly("later");
        assertThat(shelf.get(SITE + "later")).isEqualTo(shared);
        assertThat(shelf.filesWith("Mooring")).isEmpty();
        assertThat(Stream.of(search("mooring"), search("berths"), search("tides"))
                        .map(found -> found.get("total").asInt()))
                .containsExactly(0, 0, 1);
        shelf.assertCatalogAgrees();
        shelf.assertGivesBack(later);

        assertThat(shelf.run("ingest", shelf.save(sound).get(0)).ok().out()).contains("Ingested 1 file");

        assertThat(urls(shelf)).containsExactly("a", "b", "c", "later");
        assertThat(search("mooring").get("total").asInt()).isEqualTo(1);
        shelf.run("rebuild").ok();
        assertThat(urls(shelf)).containsExactly("a", "b", "c", "later");
        shelf.assertCatalogAgrees();
        shelf.assertGivesBack(sound, later);
    }

    @Test
    void aCaptureKeepsTheSegmentsThatWereInAWithdrawnFile() throws IOException {
        String body = payload(4, 900);
        Rec start = Rec.response(SITE + "long", body.substring(0, 400)).with("WARC-Segment-Number", 1);
        String rest = gzip(
                Rec.of("continuation", SITE + "long", "application/octet-stream", body.substring(400))
                        .with("WARC-Segment-Origin-ID", start.id())
                        .with("WARC-Segment-Number", 2)
                        .with("WARC-Segment-Total-Length", Rec.OK.length() + body.length()),
                second);
        shelf.ingest(gzip(start), rest).ok();

        assertThat(withdraw(rest, "--yes").ok().out()).contains("stays, as the submission segments-of-");

        assertThat(urls(shelf)).containsExactly("long");
        assertThat(shelf.get(SITE + "long")).isEqualTo(body);
    }

    @Test
    void aMoveIsRefusedWhileItWouldRevealOrBringBackAnything() throws IOException {
        Shelf target = Server.shared().newCollection();
        shelf.ingest(sound, later).ok();
        target.ingest(gzip(Rec.warcinfo())).ok();
        shelf.run("annotate", "--url", SITE + "a", "--title", "Tide table").ok();
        shelf.run("block", "--url", SITE + "b", "--reason", "A complaint").ok();
        assertThat(withdraw(sound, "--to", target.name(), "--yes").expect(1).err())
                .contains("would show 1 record that");
        target.run("block", "--url", SITE + "b", "--reason", "A complaint").ok();

        assertThat(withdraw(sound, "--to", target.name(), "--yes").ok().out()).startsWith("Moved file-");

        assertThat(urls(shelf)).containsExactly("later");
        assertThat(urls(target)).containsExactly("a", "c");
        assertThat(target.filesWith("Tide table")).hasSize(1);
        target.assertGivesBack(sound);
        shelf.erase(SITE + "later");
        assertThat(withdraw(later, "--to", target.name(), "--yes").expect(1).err())
                .contains("records have been erased from it");
    }

    @Test
    void anEmptyCollectionIsDeletedAndItsBlocksStillBindItsName() throws IOException {
        assertThat(shelf.ingest(later).ok().out()).contains("Created the collection \"" + shelf.name() + "\".");
        shelf.run("collections", "--public", "--title", "A typo").ok();
        shelf.run("block", "--url", SITE + "b", "--reason", "A complaint").ok();
        assertThat(shelf.run("collections", "--delete", "--yes").expect(1).err())
                .contains("still has submissions");
        withdraw(later, "--yes").ok();
        assertThat(shelf.run("collections", "--delete").ok().out()).contains("Nothing was changed");

        assertThat(shelf.run("collections", "--delete", "--yes").ok().out())
                .contains("Its 1 block and 0 erasures still hold");

        assertThat(Http.get(shelf.server().url() + "/api/collections").body()).doesNotContain(shelf.name());
        assertThat(shelf.run("status").expect(1).err()).contains("There is no collection");
        assertThat(shelf.ingest(sound).ok().out()).contains("Created the collection");
        assertThat(urls(shelf)).containsExactly("a", "c");
        assertThat(shelf.run("collections").out()).contains("private").doesNotContain("A typo");
        assertThat(shelf.ingest(later).ok().out()).doesNotContain("Created");
        shelf.assertGivesBack(sound, later);
    }

    @Test
    void aMoveIsRefusedWhereItWouldLoseARecordOrAPayload() throws IOException {
        Shelf redacted = Server.shared().newCollection();
        Shelf target = Server.shared().newCollection();
        String revisit = gzip(Rec.revisit(SITE + "a", "identical-payload-digest", HTML)
                .with("WARC-Payload-Digest", "sha1:" + sha1(shared))
                .at(60));
        shelf.ingest(sound, revisit).ok();
        redacted.ingest(sound).ok();
        redacted.erase(SITE + "b");
        assertThat(withdraw(sound, "--to", redacted.name(), "--yes").expect(1).err())
                .contains("has erased records from it");
        withdraw(sound, "--to", target.name(), "--yes").ok();

        assertThat(withdraw(revisit, "--to", redacted.name(), "--yes").expect(1).err())
                .contains("have taken over 1 payload");
        withdraw(revisit, "--to", target.name(), "--yes").ok();

        assertThat(target.get(SITE + "a")).isEqualTo(shared);
    }
}

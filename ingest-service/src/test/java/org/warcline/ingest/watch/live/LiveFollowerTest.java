package org.warcline.ingest.watch.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.live.LiveTable;
import org.warcline.archive.live.LiveTables;
import org.warcline.ingest.submission.TestIngest;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class LiveFollowerTest {
    @TempDir
    Path root;

    private TestIngest ingest;
    private LiveFollower follower;
    private Path file;

    @BeforeEach
    void start() throws IOException {
        file = Files.createDirectory(root.resolve("crawls")).toRealPath().resolve("a.warc.gz.open");
        ingest = new TestIngest(root, "");
        restart();
    }

    @AfterEach
    void stop() {
        ingest.close();
    }

    private void restart() {
        follower =
                new LiveFollower(ingest.holdings, List.of(file.getParent()), any -> 0, ingest.settings, ingest.clock);
    }

    private static Rec page(Object name) {
        return Rec.response("http://example.org/" + name, Octs.payload(name.hashCode(), 300));
    }

    private void append(String bytes) throws IOException {
        Files.write(file, Octs.bytes(bytes), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** The ends of the URL keys of the live captures, once the follower has come to rest. Each is read back. */
    private List<String> live() throws IOException {
        for (int look = 0; look < 3; look++) {
            ingest.clock.advance(Duration.ofSeconds(5));
            follower.follow(any -> true);
        }
        LiveTables tables = new LiveTables(ingest.holdings);
        List<String> found = new ArrayList<>();
        for (LiveTables.Name name : tables.list("").all()) {
            for (LiveTable.Entry entry : tables.read(name).orElseThrow().captures()) {
                ByteArrayOutputStream member = new ByteArrayOutputStream();
                tables.feed(name.file(), entry.place().offset(), entry.place().checksum(), member::write);
                assertThat(Octs.uncompressed(Octs.text(member.toByteArray())))
                        .contains(entry.facts().id());
                assertThat(member.size()).isEqualTo(entry.place().memberLength());
                found.add(entry.facts().capture().key().replace("org,example)/", ""));
            }
        }
        return found;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRecordIsLiveOnlyOnceItIsWhole(boolean compressed) throws IOException {
        append(compressed ? gzip(Rec.warcinfo(), page("a")) : Octs.plain(Rec.warcinfo(), page("a")));
        String second = compressed ? gzip(page("b")) : Octs.plain(page("b"));
        int written = 0;
        for (int end : List.of(1, 4, 5, 7, 8, 9, 30, second.length() / 2, second.length() - 4, second.length() - 1)) {
            append(second.substring(written, end));
            written = end;
            assertThat(live()).as("with %d bytes", end).containsExactly("a");
        }
        append(second.substring(written));
        assertThat(live()).containsExactly("a", "b");
    }

    @Test
    void aFileThatIsCutBackRenamedOrDeletedEndsInTheRightTables() throws IOException {
        String first = gzip(page("a"));
        append(first);
        live();
        append(gzip(page("b")));
        assertThat(live()).containsExactly("a", "b");

        Files.write(file, Octs.bytes(first));
        assertThat(live()).containsExactly("a");
        restart();
        Files.write(file, Octs.bytes(gzip(page("c"), page("d"))));
        assertThat(live()).containsExactly("c", "d");
        file = Files.move(file, file.resolveSibling("a.warc.gz"));
        assertThat(live()).containsExactly("c", "d");
        file = Files.move(file, file.resolveSibling("other.warc.gz.open"));
        assertThat(live()).containsExactly("c", "d");
        restart();
        Files.delete(file);
        assertThat(live()).isEmpty();
    }

    @Test
    void theAnswerToAPostIsKeyedByARequestThatIsWrittenAfterIt() throws IOException {
        Rec answer = page("form");
        append(gzip(answer));
        follower.follow(any -> true);
        append(gzip(Rec.request(
                        "POST", "http://example.org/form", "Content-Type: application/x-www-form-urlencoded\r\n", "a=1")
                .with("WARC-Concurrent-To", answer.id())));

        assertThat(live()).containsExactly("form?__wb_method=post&a=1");
    }

    @Test
    void aSlowCrawlLeavesFewTables() throws IOException {
        for (int i = 0; i < 40; i++) {
            append(gzip(page(i)));
            assertThat(live()).hasSize(i + 1);
        }
        assertThat(new LiveTables(ingest.holdings).list("").all()).hasSizeLessThan(16);
    }

    @Test
    void theAddressOfARecordDoesNotGiveAnotherThatIsWrittenInItsPlace() throws IOException {
        append(gzip(page("a")));
        live();
        LiveTables tables = new LiveTables(ingest.holdings);
        LiveTables.Name name = tables.list("").all().get(0);
        LiveTable.Place place =
                tables.read(name).orElseThrow().captures().get(0).place();

        Files.write(file, Octs.bytes(gzip(page("b"), page("c"))));

        assertThat(live()).containsExactly("b", "c");
        assertThatThrownBy(() ->
                        tables.feed(name.file(), place.offset(), place.checksum(), new ByteArrayOutputStream()::write))
                .isInstanceOf(NoSuchFileException.class);
    }
}

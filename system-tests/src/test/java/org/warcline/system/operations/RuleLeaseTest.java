package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.ChangeNotices;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.takedown.Takedown;
import org.warcline.events.Bus;
import org.warcline.events.Cluster;
import org.warcline.events.log.KafkaChangeNotices;
import org.warcline.index.IndexService;
import org.warcline.system.fixture.BrokerMain;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.CollectionCopy;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** A broker and two processes of index-service. They are asked for a stored file, which needs the rules and no index. */
@Tag("slow")
class RuleLeaseTest {
    private static final List<String> PAGES = List.of("plain", "frozen", "halfway", "outage");

    private final Closer processes = Closer.create();
    private final Map<String, String> files = new HashMap<>();

    @TempDir
    Path data;

    @AfterEach
    void killAll() throws IOException {
        processes.close();
    }

    private Child start(Class<?> main, Object... arguments) throws IOException {
        Child child = Child.java(main, arguments);
        processes.register(child::close);
        return child;
    }

    private Child replica(String work, String kafka) throws IOException {
        return start(
                IndexService.class,
                "--data=" + data,
                "--work=" + work,
                "--port=0",
                "--index.replicas=2",
                "--kafka.bootstrap-servers=" + kafka);
    }

    private static void signal(String name, Child process) throws IOException {
        Run.ofProgram("sh", "-c", "kill -" + name + " " + process.pid()).ok();
    }

    private void storeAFileForEachPage() throws IOException {
        Shelf source = Server.shared().newCollection();
        source.ingest(PAGES.stream()
                        .map(page -> Octs.gzip(Rec.response("http://example.org/" + page, page)))
                        .toArray(String[]::new))
                .ok();
        source.cdx().forEach(line -> files.put(line.url().replaceFirst(".*/", ""), line.file()));
        CollectionCopy.copyFolder(source.folder(), data.resolve("archive/c"));
    }

    private boolean serves(String replica, String page) throws IOException {
        int status = Http.get(replica + "/files/c/" + files.get(page)).status();
        assertThat(status).isIn(200, 403);
        return status == 200;
    }

    private static void block(String replica, String page) {
        Run.of(
                        "block",
                        "--url",
                        "example.org/" + page,
                        "--reason",
                        "A complaint",
                        "--server",
                        replica,
                        "--collection",
                        "c")
                .ok();
    }

    @Test
    void noReplicaServesWhatHasBeenBlocked() throws IOException {
        Child broker = start(BrokerMain.class, data.resolve("kafka"));
        storeAFileForEachPage();
        String kafka = broker.awaitOutput("Kafka is at (\\S+)");
        Child one = replica("one", kafka);
        Child other = replica("other", kafka);
        String first = one.awaitOutput("listening on (\\S+)");
        String second = other.awaitOutput("listening on (\\S+)");
        try (Bus bus = new Bus(new Bus.Config(Cluster.at(kafka), data, "test"));
                KafkaChangeNotices notices = new KafkaChangeNotices(bus)) {
            notices.listen();
            Wait.until(
                    "there is a lease to be had",
                    () -> notices.rulesSince("c", System.nanoTime()) == ChangeNotices.RuleState.UNCHANGED);

            // This writer announces its block, stores it, and never publishes it.
            assertThat(serves(first, "halfway") && serves(second, "halfway")).isTrue();
            assertThat(notices.announceRules("c")).isTrue();
            long stored = System.nanoTime();
            new Archive(new FolderStore(data.resolve("archive")), new Scratch(data))
                    .collection("c")
                    .log()
                    .order(new Takedown(
                            Takedown.BLOCK,
                            "http://example.org/halfway",
                            "",
                            "",
                            "A complaint",
                            "somebody",
                            null,
                            null));
            Wait.until("it is in force on both", () -> !serves(first, "halfway") && !serves(second, "halfway"));
            assertThat(Duration.ofNanos(System.nanoTime() - stored))
                    .isLessThan(Holdings.RULES_KEPT_ON_NOTICE.dividedBy(2));
        }

        assertThat(serves(second, "plain")).isTrue();
        block(first, "plain");
        assertThat(serves(second, "plain") || serves(first, "plain")).isFalse();

        assertThat(serves(second, "frozen")).isTrue();
        signal("STOP", other);
        block(first, "frozen");
        signal("CONT", other);
        assertThat(serves(second, "frozen")).isFalse();

        broker.close();
        assertThat(serves(second, "outage")).isTrue();
        block(first, "outage");
        assertThat(serves(second, "outage") || serves(first, "outage")).isFalse();
        assertThat(Http.get(second + "/api/collections/c/submissions?limit=3").json())
                .as("the catalogue needs no Kafka")
                .hasSize(3);
    }
}

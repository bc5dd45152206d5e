package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** Blocks and erases captures, and asks each replica of the index whether it still shows them. */
final class SoakCurator {
    /** Only the erased pages have this word. */
    static final String SECRET = "confidential";

    final AtomicInteger blocks = new AtomicInteger();
    final AtomicInteger erasures = new AtomicInteger();

    /** The replies that showed nothing, counted under the kind of takedown, the replica and the status. */
    final Map<String, Integer> refusals = new ConcurrentSkipListMap<>();

    private final Release release;
    private final SoakCrawler crawler;

    /** A URL is here from the moment when its command has returned. */
    private final Deque<String> blocked = new ConcurrentLinkedDeque<>();

    private final Deque<String> erased = new ConcurrentLinkedDeque<>();

    SoakCurator(Release release, SoakCrawler crawler) {
        this.release = release;
        this.crawler = crawler;
    }

    /** Blocks a capture of the first file, and lifts the block before the last. */
    void block() {
        String url = SoakCrawler.url(0, blocks.get() % (SoakCrawler.RECORDS - 1));
        Retries.until(url + " is replayed", () -> release.replays(url) && lists(release.url(), url));
        insist("block", "--url", url, "--reason", "A complaint");
        blocked.add(url);
        blocks.incrementAndGet();
        unblockAllBut(2);
    }

    void unblockAllBut(int kept) {
        while (blocked.size() > kept) {
            String url = blocked.remove();
            // An attempt that fails may still have lifted the block.
            Retries.until(
                    url + " is unblocked",
                    () -> release.run("unblock", "--url", url, "--reason", "Withdrawn")
                                            .exit()
                                    == 0
                            || release.replays(url));
        }
    }

    /** Erases two pages. One has lent its payload to two later files, which must still restore exactly. */
    void erase() {
        String folder = SoakCrawler.SITE + "secret/" + erasures.get() + "/";
        int borrower = crawler.sent.size() + 2;
        int last = SoakCrawler.RECORDS - 1;
        crawler.upload(
                "secret-" + erasures.get() + ".warc.gz",
                Octs.gzip(
                        Rec.response(folder + "lender", SoakCrawler.body(borrower, last)),
                        Rec.response(folder + "own", SECRET + " " + folder)));
        // A duplicate that arrives while its original is being erased is kept whole, which the checker would report.
        Retries.until(
                folder + " and both its borrowers are replayed",
                () -> Stream.of(
                                folder + "own",
                                SoakCrawler.url(borrower, last),
                                SoakCrawler.url(borrower + 1, last - SoakCrawler.RECORDS / 2))
                        .allMatch(release::replays));
        insist("erase", "--url", folder + "*", "--reason", "A court order", "--yes");
        erased.add(folder + "own");
        erasures.incrementAndGet();
    }

    private void insist(Object... command) {
        Retries.until(List.of(command) + " succeeds", () -> {
            Run run = release.run(command);
            if (run.exit() != 0) {
                System.out.println(Instant.now() + " " + command[0] + " failed: "
                        + run.err().strip());
            }
            return run.exit() == 0;
        });
    }

    /** Asks one replica directly, also while it is cut off, for what was last blocked and last erased. */
    void probe(int replica) {
        probe(replica, "blocked", blocked);
        probe(replica, "erased", erased);
    }

    private void probe(int replica, String kind, Deque<String> hidden) {
        String url = hidden.peekLast();
        if (url == null) {
            return;
        }
        try {
            String server = release.pods("index").get(replica).url();
            int status = Release.replay(server, url).status();
            boolean isListed = lists(server, url);
            // A replica that was frozen may answer after the block was lifted.
            if (hidden.contains(url)) {
                assertThat(status).as("the status of %s", url).isGreaterThanOrEqualTo(400);
                assertThat(isListed).as("%s is listed", url).isFalse();
                refusals.merge(kind + " at " + replica + ": " + status, 1, Integer::sum);
            }
        } catch (IOException down) {
            // No answer shows nothing.
        }
    }

    private static boolean lists(String server, String url) throws IOException {
        Http lines = Release.read(server + "/cdx/default?url=" + url);
        return lines.status() == 200 && lines.body().contains(url);
    }
}

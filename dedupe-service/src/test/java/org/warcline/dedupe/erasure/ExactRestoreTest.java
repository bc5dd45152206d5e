package org.warcline.dedupe.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.zip;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.archive.receipt.Accepted;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.fixture.Encoders;
import org.warcline.warc.fixture.Rec;

/** Generated crawls, in which each record is compressed by an encoder and with settings of its own. */
class ExactRestoreTest {
    private static final int HOSTS = 4;

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private final Orders orders = new Orders(archive);

    private record Crawl(String file, int host) {}

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("exact.seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyFileComesBackByteForByteWhateverHappensToItsOriginals(long seed) throws IOException {
        Random random = new Random(seed);
        List<String> bodies = IntStream.range(0, 4)
                .mapToObj(i -> Encoders.prose(random, 600 + random.nextInt(i == 0 ? 90_000 : 9000)))
                .toList();
        Map<Accepted, Crawl> whole = new LinkedHashMap<>();
        long revisits = 0;
        for (int step = 0; step < 9; step++) {
            int choice = step < 3 || whole.isEmpty() ? 0 : random.nextInt(3);
            if (choice == 0) {
                Crawl crawl = crawl(random, bodies, step);
                Accepted submission = archive.ingest(crawl.file);
                whole.put(submission, crawl);
                revisits += archive.copy(submission).duplicates();
            } else if (choice == 1) {
                // The oldest file holds most originals.
                int host = whole.values().iterator().next().host;
                orders.erase("*.h" + host + ".example");
                whole.values().removeIf(crawl -> crawl.host == host);
            } else {
                Accepted oldest = whole.keySet().iterator().next();
                orders.withdraw(oldest);
                whole.remove(oldest);
            }
            for (Map.Entry<Accepted, Crawl> stored : whole.entrySet()) {
                assertThat(archive.restore(stored.getKey())).as("step %s", step).isEqualTo(stored.getValue().file);
            }
        }
        assertThat(revisits).isGreaterThan(5);
        assertThat(archive.files("originals")).isEmpty();
        assertThat(archive.problems()).isEmpty();
    }

    private static Crawl crawl(Random random, List<String> bodies, int number) throws IOException {
        int host = random.nextInt(HOSTS);
        StringBuilder file = new StringBuilder(Encoders.anyGzip(Rec.warcinfo().text(), random));
        for (int page = 0; page < 8; page++) {
            String url = "http://h%d.example/%d/%s".formatted(host, number, "p".repeat(1 + page));
            String body = bodies.get(random.nextInt(bodies.size()));
            Rec record = switch (random.nextInt(8)) {
                case 0, 1 -> Rec.response(url, Rec.CHUNKED, chunked(body, 100 + random.nextInt(9000)));
                case 2 ->
                    Rec.revisit(url, "identical-payload-digest", Rec.OK)
                            .with("WARC-Payload-Digest", "sha1:" + sha1(body));
                case 3 -> Rec.response(url, body).ending("\r\n", "\r\n");
                default -> Rec.response(url, body);
            };
            file.append(Encoders.anyGzip(record.at(100 * number + page).text(), random));
            file.append(random.nextInt(15) == 0 ? Encoders.anyGzip("", random) : "");
        }
        return new Crawl(
                random.nextInt(4) == 0
                        ? zip("archive/data.warc.gz", file.toString(), "datapackage.json", "{}")
                        : file.toString(),
                host);
    }
}

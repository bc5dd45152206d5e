package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.record.WarcDate;

/** What a collection should hold, as crawls come and parts of them are erased. */
final class Model {
    private static final int PAYLOADS = 8;
    static final int FOLDERS = 5;

    private record Capture(int folder, String url, String timestamp, int payload) {}

    private final Random random;
    private final List<Capture> captures = new ArrayList<>();
    private int seconds;

    Model(Random random) {
        this.random = random;
    }

    private static String body(int payload) {
        return payload(payload, 700);
    }

    /** A file with none of its captures in one folder. Some are a crawler's own revisits. */
    String crawl(int avoided) {
        List<Capture> earlier = captures.stream()
                .filter(capture -> capture.folder != avoided && capture.url.endsWith("full"))
                .toList();
        List<Rec> records = new ArrayList<>(List.of(Rec.warcinfo()));
        for (int i = 3 + random.nextInt(4); i > 0; i--) {
            int folder = (avoided + 1 + random.nextInt(FOLDERS - 1)) % FOLDERS;
            Capture original = avoided < 0 && !earlier.isEmpty() && random.nextInt(5) == 0
                    ? earlier.get(random.nextInt(earlier.size()))
                    : null;
            int payload = original == null ? random.nextInt(PAYLOADS) : original.payload;
            String url = "http://example.org/%s/%s%s"
                    .formatted(folder, random.nextInt(2), original == null ? "full" : "revisit");
            Rec record = (original != null
                            ? Rec.revisit(url, "identical-payload-digest", Rec.OK)
                                    .with("WARC-Refers-To-Target-URI", original.url)
                                    .with(
                                            "WARC-Refers-To-Date",
                                            WarcDate.instant(original.timestamp).orElseThrow())
                            : random.nextInt(4) == 0
                                    ? Rec.response(url, Rec.CHUNKED, chunked(body(payload), 400))
                                    : Rec.response(url, body(payload)))
                    .with("WARC-Payload-Digest", "sha1:" + sha1(body(payload)))
                    .at(seconds);
            records.addAll(List.of(
                    record,
                    Rec.request("GET", url, "", "")
                            .with("WARC-Concurrent-To", record.id())
                            .at(seconds++)));
            captures.add(new Capture(folder, url, record.get("WARC-Date").replaceAll("\\D", ""), payload));
        }
        return gzip(records.toArray(Rec[]::new));
    }

    /** Returns the pattern that erases it. */
    String forget(int folder) {
        captures.removeIf(capture -> capture.folder == folder);
        return "example.org/" + folder + "/*";
    }

    void assertHeldBy(Shelf shelf) throws IOException {
        assertThat(shelf.cdx())
                .extracting(line -> line.url() + line.timestamp())
                .containsExactlyInAnyOrderElementsOf(
                        Lists.transform(captures, capture -> capture.url + capture.timestamp));
        for (Capture capture : captures) {
            assertThat(Http.get(shelf.route("web") + "/" + capture.timestamp + "id_/" + capture.url)
                            .body())
                    .as("%s", capture)
                    .isEqualTo(body(capture.payload));
        }
        for (int payload : IntStream.range(0, PAYLOADS)
                .filter(one -> captures.stream().noneMatch(capture -> capture.payload == one))
                .toArray()) {
            assertThat(shelf.filesWith(body(payload).substring(0, 100)))
                    .as("files with payload %s", payload)
                    .isEmpty();
        }
        shelf.run("verify").ok();
        shelf.assertCatalogAgrees();
    }
}

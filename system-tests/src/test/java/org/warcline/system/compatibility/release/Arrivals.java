package org.warcline.system.compatibility.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.warcline.system.fixture.Http;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** A crawler that uploads a file each second, and sends it again until it is acknowledged. */
public final class Arrivals implements Closeable {
    /** Each file has three captures, whose URLs are these and its number. All files share the payload of the second. */
    public static final String OWN = Crawls.SITE + "own/";

    public static final String SHARED = Crawls.SITE + "shared/";
    public static final String BLOCKED = Crawls.SITE + "blocked/";

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final List<String> acknowledged = new CopyOnWriteArrayList<>();
    private final String collection;
    private final String[] headers;
    private final ScheduledFuture<?> uploading;
    private volatile String next = file(0);

    /** @param headers names and values, for every request */
    public Arrivals(String server, String... headers) {
        this.headers = headers;
        collection = server + "/api/collections/default";
        uploading = thread.scheduleWithFixedDelay(this::upload, 0, 1, TimeUnit.SECONDS);
    }

    public static String name(int number) {
        return "crawl-" + number + ".warc.gz";
    }

    /** Those of so many files that are not blocked. */
    public static List<String> shownUrls(int files) {
        return IntStream.range(0, files)
                .boxed()
                .flatMap(number -> Stream.of(OWN + number, SHARED + number))
                .toList();
    }

    /** A file that the release has stored comes back with the same content, but not with the same compression. */
    public static void assertRestored(List<String> files, Path restored) throws IOException {
        assertThat(restored.toFile().list()).hasSameSizeAs(files);
        for (int number = 0; number < files.size(); number++) {
            assertThat(Octs.uncompressed(Octs.read(restored.resolve(name(number)))))
                    .isEqualTo(Octs.uncompressed(files.get(number)));
        }
    }

    private static String file(int number) {
        return Octs.gzip(
                Rec.warcinfo(),
                Rec.response(OWN + number, Octs.payload(number, 700)),
                Rec.response(SHARED + number, Octs.payload(-1, 700)),
                Rec.response(BLOCKED + number, "Not to be shown."));
    }

    /** Whether the file was acknowledged. A service that is being replaced gives no answer, or a 5xx. */
    private boolean upload() {
        try {
            Http reply =
                    Http.send("POST", collection + "/submissions?name=" + name(acknowledged.size()), next, headers);
            if (reply.status() >= 500) {
                return false;
            }
            assertThat(reply.status()).as(reply.body()).isIn(200, 201);
        } catch (IOException away) {
            return false;
        }
        acknowledged.add(next);
        next = file(acknowledged.size());
        return true;
    }

    /** Waits until a file that has not been sent yet has passed through all four services. */
    public void awaitNextIsFinished() {
        int number = acknowledged.size() + 1;
        Wait.until(name(number) + " is acknowledged", () -> {
            if (uploading.isDone()) {
                uploading.get();
            }
            return acknowledged.size() > number;
        });
        awaitFinished(acknowledged.get(number));
    }

    /** Stops, waits until every file is finished, and returns them by their numbers. */
    public List<String> finish() throws InterruptedException {
        thread.shutdown();
        assertThat(thread.awaitTermination(3, TimeUnit.MINUTES)).isTrue();
        // The last attempt may have been taken without an answer.
        Wait.until("the last file is acknowledged", this::upload);
        acknowledged.forEach(this::awaitFinished);
        return List.copyOf(acknowledged);
    }

    private void awaitFinished(String file) {
        String id = Octs.hex("SHA-256", file);
        Wait.until(id + " is released, derived and indexed", () -> {
            JsonNode receipt =
                    Http.get(collection + "/submissions/" + id, headers).json();
            return receipt.has("derived")
                    && !receipt.get("inCustody").asBoolean()
                    && Http.get(collection + "/index/" + id, headers)
                            .json()
                            .path("indexed")
                            .asBoolean();
        });
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}

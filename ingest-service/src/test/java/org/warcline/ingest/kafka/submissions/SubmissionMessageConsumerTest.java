package org.warcline.ingest.kafka.submissions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.json.Json;
import org.warcline.archive.status.Concerns;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.ingest.input.InputLocations;
import org.warcline.ingest.kafka.DeadLetters;
import org.warcline.ingest.remote.TestSite;
import org.warcline.ingest.submission.TestIngest;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class SubmissionMessageConsumerTest {
    @TempDir
    Path root;

    private TestIngest ingest;
    private final TestSite site = new TestSite();
    private final List<String> changedSources = new ArrayList<>();
    private SubmissionMessageConsumer consumer;
    private Path allowed;

    @AfterEach
    void stop() {
        consumer.close();
        ingest.close();
        site.close();
    }

    @BeforeEach
    void start() throws IOException {
        allowed = Files.createDirectories(root.resolve("allowed/inner")).getParent();
        ingest = new TestIngest(
                root,
                "submissions.roots.c: ['%s', '%s']".formatted(allowed, site.url("/crawls")),
                "submissions.roots.inner: ['%s/inner']".formatted(allowed));
        consumer = new SubmissionMessageConsumer(
                ingest.archive,
                ingest.sender,
                ingest.submissions,
                ingest.backpressure,
                new InputLocations(ingest.settings),
                new DeadLetters(ingest.noBus, ingest.metrics),
                changedSources::add);
    }

    private static Path crawl(Path file) throws IOException {
        return Files.write(file, bytes(gzip(Rec.warcinfo())));
    }

    /** Returns the outcome, which must have been sent by the time that the message may be committed. */
    private ReceiptEvent ask(Object location, String... namesAndValues) throws IOException {
        ObjectNode json = Json.MAPPER.createObjectNode().put("url", location.toString());
        for (int i = 0; i < namesAndValues.length; i += 2) {
            json.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        CompletableFuture<List<ReceiptEvent>> atRelease = new CompletableFuture<>();
        consumer.handle(
                new ConsumerRecord<>("submissions", 0, 0, null, Json.compact(json)),
                () -> () -> atRelease.complete(ingest.sent(ReceiptEvent.class)));
        Wait.until("the message may be committed", atRelease::isDone);
        return Iterables.getLast(atRelease.join());
    }

    @Test
    void aSecondMessageForTheSameFileHearsThatItIsKnown() throws IOException {
        Path file = crawl(allowed.resolve("a.warc.gz"));
        assertThat(ask(file, "reference", "job 1"))
                .extracting(ReceiptEvent::outcome, ReceiptEvent::reference)
                .containsExactly("accepted", "job 1");
        assertThat(ask(file.toUri()).outcome()).isEqualTo("known");
    }

    @Test
    void aFileGoesToTheCollectionOfItsLongestRootUnlessTheMessageNamesOne() throws IOException {
        Path file = crawl(allowed.resolve("inner/a.warc.gz"));
        assertThat(ask(file).collection()).isEqualTo("inner");
        assertThat(ask(file, "collection", "named").collection()).isEqualTo("named");
    }

    @Test
    void nothingOutsideTheRootsIsRead() throws IOException {
        Path outside = crawl(root.resolve("outside.warc.gz"));
        String hidden = site.put("/private/c.warc.gz", gzip(Rec.warcinfo()));
        for (Object location : List.of(
                outside,
                allowed.resolve("../outside.warc.gz"),
                Files.createSymbolicLink(allowed.resolve("link.warc.gz"), outside),
                hidden,
                site.on("/crawls/moved", exchange -> TestSite.reply(exchange, 302, "", "Location", hidden)))) {
            ReceiptEvent outcome = ask(location, "collection", "c");
            assertThat(outcome.outcome()).isEqualTo("refused");
            assertThat(outcome.cause()).contains("submissions.roots");
        }
        assertThat(site.requests).containsExactly("/crawls/moved");
        assertThat(ingest.holdings.receipts().ids()).isEmpty();
        assertThat(new Concerns(ingest.holdings).all()).hasSize(5);
    }

    @Test
    void aFileWithTheWrongChecksumIsNotKept() throws IOException {
        ReceiptEvent outcome = ask(crawl(allowed.resolve("a.warc.gz")), "checksum", "sha256:" + "0".repeat(64));
        assertThat(outcome.outcome()).isEqualTo("refused");
        assertThat(outcome.cause()).contains("should be 0000");
        assertThat(ingest.holdings.receipts().ids()).isEmpty();
        assertThat(new Concerns(ingest.holdings).all()).hasSize(1);
    }

    @Test
    void newsOfAChangedSourceIsPassedOnAndNotHeld() throws IOException {
        consumer.handle(
                new ConsumerRecord<>("submissions", 0, 0, "news", bytes(SubmissionMessageConsumer.SOURCE_CHANGED)),
                () -> {
                    throw new AssertionError("it was held");
                });
        assertThat(changedSources).containsExactly("news");
    }
}

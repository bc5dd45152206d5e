package org.warcline.ingest.submission;

import static org.warcline.warc.fixture.Octs.bytes;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.events.Bus;
import org.warcline.events.Cluster;
import org.warcline.events.Topic;
import org.warcline.events.event.Event;
import org.warcline.ingest.announce.EventSender;
import org.warcline.ingest.announce.RecordAnnouncer;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.TestClock;

/** The real submission path on a folder, with a clock that tests move and a list in place of Kafka. */
public final class TestIngest implements AutoCloseable {
    public final TestClock clock = new TestClock();
    public final Metrics metrics = new Metrics(null);
    public final Settings settings;
    public final Store store;
    public final Archive archive;
    public final Holdings holdings;
    public final SubmissionService submissions;
    public final Backpressure backpressure;

    /** It has no address, so whatever tries to use it fails. */
    public final Bus noBus;

    private final List<Event> sent = new CopyOnWriteArrayList<>();

    public final EventSender sender = () -> new EventSender.Batch() {
        private final List<Event> pending = new ArrayList<>();

        @Override
        public <T extends Event> void send(Topic<T> topic, T event) {
            pending.add(topic.decode(topic.encode(event)));
        }

        @Override
        public void await() {
            sent.addAll(pending);
        }
    };

    final RecordAnnouncer announcer = new RecordAnnouncer(sender, clock);

    public TestIngest(Path root, String... yamlLines) throws IOException {
        Path data = Files.createDirectories(root.resolve("data"));
        Files.writeString(data.resolve("warcline.yml"), String.join("\n", yamlLines));
        settings =
                LoadedSettings.load(Map.of("data", data.toString()), Map.of()).settings();
        store = new FolderStore(data.resolve("archive"));
        archive = new Archive(store, new Scratch(settings.scratch()));
        holdings = archive.collection("c");
        submissions = new SubmissionService(announcer, sender, metrics, settings, clock, () -> true);
        backpressure = new Backpressure(store, metrics, settings);
        noBus = new Bus(new Bus.Config(new Cluster(Map.of(), "test", null, null), settings.work(), "test"));
    }

    public Accepted submit(Holdings collection, String file) throws IOException {
        return submissions
                .submit(
                        collection,
                        new OfferedFile("a.warc.gz", true, null, null, false),
                        new ByteArrayInputStream(bytes(file)))
                .submission();
    }

    public <T extends Event> List<T> sent(Class<T> type) {
        return sent.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public List<Accepted> accepted() throws IOException {
        return holdings.receipts().all().stream().map(Receipt::accepted).toList();
    }

    /** The submitted files as they came. */
    public List<String> submittedFiles() throws IOException {
        List<String> files = new ArrayList<>();
        for (Accepted submission : accepted()) {
            files.add(Octs.text(
                    holdings.store().read(submission.inCustody().submitted()).orElseThrow()));
        }
        return files;
    }

    /** Stores the receipt by which dedupe-service says that a submission has been archived. */
    public void release(Accepted submission) throws IOException {
        release(submission, submission.id());
    }

    /** Without recipes, so that the submission is exact only if its archive copy has its SHA-256. */
    public void release(Accepted submission, String sha256OfCopy) throws IOException {
        StoredFile file = new StoredFile("warcs/a.warc.gz", submission.size(), sha256OfCopy);
        Archived copy = new Archived(1, submission.at(), file, file, 1, 1, 0, 0);
        holdings.store()
                .put(
                        Receipts.releasedPath(submission.id()),
                        Json.document(new Released(submission.at(), copy, List.of(), null, null)));
    }

    @Override
    public void close() {
        submissions.close();
        announcer.close();
        noBus.close();
    }
}

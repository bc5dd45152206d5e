package org.warcline.convert.derive;

import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.convert.rule.Policy;
import org.warcline.events.Bus;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Workers;
import org.warcline.warc.record.WarcDate;

/** Takes up each submission once its archive file is final, and shares its ranges out among the workers. */
public final class Deriving implements EventLoop.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(Deriving.class);
    private static final int LARGEST_BACKLOG = 32;

    private final Archive archive;
    private final Bus bus;
    private final Policy policy;
    private final Workers workers = new Workers("convert", Workers.defaultThreads());

    public Deriving(Archive archive, Bus bus, Policy policy) {
        this.archive = archive;
        this.bus = bus;
        this.policy = policy;
    }

    @Override
    public void handle(ConsumerRecord<String, byte[]> event, Supplier<Runnable> hold) {
        if (ArchivedEvent.FileReleased.isKey(event.key())
                && Topic.ARCHIVED.decode(event.value()) instanceof ArchivedEvent.FileReleased released
                && released.derive()) {
            Runnable done = hold.get();
            workers.insist("derive from submission " + released.submission(), 0, () -> begin(released, done));
        }
    }

    private void begin(ArchivedEvent.FileReleased event, Runnable done) throws IOException {
        Holdings holdings = archive.collection(event.collection());
        Receipt receipt = holdings.receipts().receipt(event.submission()).orElse(null);
        if (receipt == null || receipt.released() == null) {
            LOG.info("Submission {} is no longer in {}", event.submission(), event.collection());
            done.run();
            return;
        }
        if (holdings.receipts().derived(event.submission(), policy.version()).isPresent()) {
            done.run();
            return;
        }
        Accepted submission = receipt.accepted();
        Archived copy = receipt.released().copy();
        Map<Long, Derived> parts = new ConcurrentSkipListMap<>();
        long ranges = Math.max(0, copy.records() - 1) / DerivedFile.ORDINALS + 1;
        for (long range = 0; range < ranges; range++) {
            DerivedFile file = new DerivedFile(holdings, submission, copy, policy, range * DerivedFile.ORDINALS);
            workers.insist("derive from " + submission.name(), copy.file().size(), () -> {
                parts.put(file.first(), file.derive(bus));
                if (parts.size() == ranges) {
                    holdings.store()
                            .put(
                                    Receipts.derivedPath(submission.id(), policy.version()),
                                    Json.document(sum(parts.values())));
                    done.run();
                }
            });
        }
    }

    private Derived sum(Collection<Derived> parts) {
        return new Derived(
                policy.version(),
                WarcDate.now(),
                parts.stream().mapToLong(Derived::metadata).sum(),
                parts.stream().mapToLong(Derived::conversions).sum(),
                parts.stream().mapToLong(Derived::failures).sum(),
                parts.stream().flatMap(part -> part.files().stream()).toList());
    }

    @Override
    public boolean isFull() {
        return workers.backlog() >= LARGEST_BACKLOG;
    }

    @Override
    public void close() {
        workers.close();
    }
}

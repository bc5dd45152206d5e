package org.warcline.ingest.submission;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.http.Download;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.events.Topic;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.events.run.Component;
import org.warcline.events.run.Task;
import org.warcline.events.run.Workers;
import org.warcline.ingest.announce.EventSender;
import org.warcline.ingest.announce.RecordAnnouncer;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;

/**
 * Accepts a file and has its records announced, or records why it was refused. Uploads, watched folders, Kafka
 * messages and harvests all submit their files here.
 */
@Singleton
public final class SubmissionService implements Component {
    private static final Logger LOG = LoggerFactory.getLogger(SubmissionService.class);

    private final SubmissionReceiver receiver;
    private final RecordAnnouncer announcer;
    private final EventSender sender;
    private final Metrics metrics;
    private final Workers refusalEvents = new Workers("notice", 1);
    private final long sizeLimit;

    SubmissionService(
            RecordAnnouncer announcer,
            EventSender sender,
            Metrics metrics,
            Settings settings,
            Clock clock,
            UpgradeCheck upgrade)
            throws IOException {
        Download.reclaim(settings.downloads());
        this.sizeLimit = settings.ingest().maxUncompressedSize();
        this.receiver = new SubmissionReceiver(sizeLimit, Workers.defaultThreads(), clock, upgrade::isSurelyFinished);
        this.announcer = announcer;
        this.sender = sender;
        this.metrics = metrics;
    }

    public long sizeLimit() {
        return sizeLimit;
    }

    public SubmissionReceiver.Result submit(Holdings holdings, OfferedFile offered, InputStream content)
            throws IOException {
        SubmissionReceiver.Result result = receiver.receive(holdings, offered, content);
        announce(holdings, offered, result.submission(), result.known());
        return result;
    }

    /** For a file that has its receipt. */
    public void announce(Holdings holdings, OfferedFile offered, Accepted submission, boolean wasKnown)
            throws IOException {
        if (!wasKnown || holdings.store().exists(submission.inCustody().table())) {
            announcer.announce(holdings, submission);
        }
        if (!wasKnown) {
            metrics.add(CounterName.SUBMISSIONS, 1);
            metrics.add(CounterName.RECEIVED_BYTES, submission.size());
            metrics.add(CounterName.RECORDS, submission.framing().records());
            metrics.add(CounterName.DAMAGED, Math.min(1, submission.findings().damage()));
        }
        new Concerns(holdings).settle(Concern.REFUSED, offered.subject());
    }

    /**
     * Lists a refusal for {@code status --failed}. Returns the task that sends its event, which the caller must run.
     */
    public Task refuse(Holdings holdings, OfferedFile offered, @Nullable String reference, String cause)
            throws IOException {
        // An uploader hears of it at once, and must not bring a collection into being by a mistake.
        if (offered.source() != null || holdings.exists()) {
            new Concerns(holdings).raise(Concern.REFUSED, offered.subject(), cause);
        }
        if (offered.source() != null) {
            LOG.warn("{} was refused: {}", offered.source(), cause);
        }
        metrics.add(CounterName.REFUSED, 1);
        return () -> sender.send(
                Topic.RECEIPTS,
                ReceiptEvent.refused(holdings.name(), offered.name(), offered.source(), reference, cause));
    }

    /** The same, with the announcement in the background. */
    public void refuse(Holdings holdings, OfferedFile offered, String cause) throws IOException {
        refusalEvents.attempt("announce a refusal", 0, refuse(holdings, offered, null, cause), () -> {});
    }

    @Override
    public void close() {
        refusalEvents.close();
    }
}

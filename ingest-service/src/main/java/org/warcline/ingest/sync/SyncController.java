package org.warcline.ingest.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.warcline.api.resourcesync.HubSignature;
import org.warcline.api.resourcesync.SitemapReader;
import org.warcline.api.sync.SyncRequest;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.Publisher;
import org.warcline.ingest.kafka.submissions.SubmissionMessageConsumer;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.jobs.JobRunner;

/** The sync command, and where a hub calls back. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
final class SyncController {
    private final Archive archive;
    private final SyncService syncService;
    private final JobRunner jobs;
    private final Bus bus;

    SyncController(Archive archive, SyncService syncService, JobRunner jobs, Bus bus) {
        this.archive = archive;
        this.syncService = syncService;
        this.jobs = jobs;
        this.bus = bus;
    }

    @Post(value = "/api/collections/{collection}/sync", consumes = MediaType.ALL)
    HttpResponse<byte[]> sync(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.named(archive, collection);
        SyncRequest command = Replies.read(
                request,
                SyncRequest.class,
                "Send a JSON object with the flags mirror and audit, and a source with a url and perhaps credentials and hosts.");
        return jobs.start(request, () -> syncService.run(holdings, command).result());
    }

    @Get("/api/collections/{collection}/sync/{job}")
    HttpResponse<byte[]> poll(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.poll(job);
    }

    /** Confirms only the subscription that was asked for. What changed before it began is fetched at once. */
    @Get(value = "/websub/callback/{collection}/{key}", produces = MediaType.ALL)
    HttpResponse<byte[]> verify(HttpRequest<?> request, @PathVariable String collection, @PathVariable String key)
            throws IOException {
        WebSubSubscriber subscriber = new WebSubSubscriber(Replies.named(archive, collection));
        Parameters parameters = Parameters.of(request);
        WebSubSubscriber.Subscription subscription = subscriber
                .withId(key)
                .filter(asked -> asked.topic().equals(parameters.text("hub.topic"))
                        && "subscribe".equals(parameters.text("hub.mode")))
                .orElseThrow(SyncController::unknown);
        subscriber.confirm(
                subscription, Duration.ofSeconds(parameters.number("hub.lease_seconds", 1, Integer.MAX_VALUE, 3600)));
        announceSourceChange(collection);
        return Replies.bytes(
                "text/plain; charset=utf-8",
                parameters.required("hub.challenge").getBytes(UTF_8));
    }

    /** A notification is only a reason to read the Change List. One that is not signed right is ignored. */
    @Post(value = "/websub/callback/{collection}/{key}", consumes = MediaType.ALL)
    HttpResponse<byte[]> notified(HttpRequest<?> request, @PathVariable String collection, @PathVariable String key)
            throws IOException {
        WebSubSubscriber.Subscription subscription = new WebSubSubscriber(Replies.named(archive, collection))
                .withId(key)
                .orElseThrow(SyncController::unknown);
        boolean signed = HubSignature.proves(
                request.getHeaders().get(HubSignature.HEADER),
                subscription.secret(),
                Replies.body(request, SitemapReader.LARGEST));
        if (signed) {
            announceSourceChange(collection);
        }
        return Replies.json(HttpStatus.ACCEPTED, Map.of("heeded", signed));
    }

    /** Its key takes it to the replica that owns the collection. */
    private void announceSourceChange(String collection) throws IOException {
        Publisher.Batch hints = bus.publisher().batch();
        hints.send(Channel.SUBMISSIONS, collection, SubmissionMessageConsumer.SOURCE_CHANGED.getBytes(UTF_8));
        hints.await();
    }

    private static HttpStatusException unknown() {
        return new HttpStatusException(HttpStatus.NOT_FOUND, "No such subscription was asked for.");
    }
}

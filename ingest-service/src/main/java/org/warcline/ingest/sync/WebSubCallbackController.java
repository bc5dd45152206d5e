package org.warcline.ingest.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.api.resourcesync.HubSignature;
import org.warcline.api.resourcesync.SitemapReader;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.Publisher;
import org.warcline.ingest.kafka.submissions.SubmissionMessageConsumer;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.DocumentReply;

/** Where the WebSub hub of a source calls back. A hub has no token; the key in the path is a secret instead. */
@Controller("/websub/callback/{collection}/{key}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class WebSubCallbackController {

    private final CollectionLookup collections;
    private final Bus bus;
    private final Clock clock;

    WebSubCallbackController(CollectionLookup collections, Bus bus, Clock clock) {
        this.collections = collections;
        this.bus = bus;
        this.clock = clock;
    }

    /** Confirms the subscription that was asked for, by repeating the hub's challenge. */
    @Get(produces = MediaType.ALL)
    @Secured(SecurityRule.IS_ANONYMOUS)
    HttpResponse<String> confirm(
            @PathVariable String collection,
            @PathVariable String key,
            @QueryValue("hub.mode") @Nullable String mode,
            @QueryValue("hub.topic") @Nullable String topic,
            @QueryValue("hub.challenge") @Nullable String challenge,
            @QueryValue(value = "hub.lease_seconds", defaultValue = "3600") @Min(1) int leaseSeconds)
            throws IOException {
        WebSubSubscriber subscriber = new WebSubSubscriber(collections.named(collection), clock);
        WebSubSubscriber.Subscription subscription = subscriber
                .withId(key)
                .filter(asked -> asked.topic().equals(topic) && "subscribe".equals(mode))
                .orElseThrow(WebSubCallbackController::unknown);
        subscriber.confirm(subscription, Duration.ofSeconds(leaseSeconds));
        // What changed before the subscription began is fetched at once.
        announceSourceChange(collection);
        return DocumentReply.of(DocumentReply.TEXT, ParameterParser.required("hub.challenge", challenge));
    }

    /** Takes a notification as a reason to read the source's Change List. One with a wrong signature is ignored. */
    @Post(consumes = MediaType.ALL)
    @Secured(SecurityRule.IS_ANONYMOUS)
    HttpResponse<Map<String, Boolean>> notified(
            HttpRequest<?> request,
            @PathVariable String collection,
            @PathVariable String key,
            @Body @Nullable InputStream body)
            throws IOException {
        try (InputStream notification = RequestBodies.orEmpty(body)) {
            WebSubSubscriber.Subscription subscription = new WebSubSubscriber(collections.named(collection), clock)
                    .withId(key)
                    .orElseThrow(WebSubCallbackController::unknown);
            boolean signed = HubSignature.proves(
                    request.getHeaders().get(HubSignature.HEADER),
                    subscription.secret(),
                    RequestBodies.readAtMost(notification, SitemapReader.LARGEST));
            if (signed) {
                announceSourceChange(collection);
            }
            return HttpResponse.<Map<String, Boolean>>accepted().body(Map.of("heeded", signed));
        }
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

package org.warcline.index.publish.websub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.DocumentReply;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.warc.framing.RefusedException;

/** Takes requests to subscribe to a collection by WebSub. */
@Controller("/websub/hub")
@ExecuteOn(TaskExecutors.BLOCKING)
@Requires(env = ProcessRole.CONTINUOUS)
final class HubController {

    private static final Pattern TOPIC = Pattern.compile("(.*)/resourcesync/([^/]+)/notifications\\.xml");

    private final CollectionLookup collections;
    private final WebSubHub hub;
    private final PublicUrl publicUrl;
    private final Clock clock;

    HubController(CollectionLookup collections, WebSubHub hub, PublicUrl publicUrl, Clock clock) {
        this.collections = collections;
        this.hub = hub;
        this.publicUrl = publicUrl;
        this.clock = clock;
    }

    /**
     * Subscribes to the changes of a collection, or unsubscribes. Errors are plain text, as WebSub asks.
     *
     * @param body a form with hub.mode, hub.topic and hub.callback, and perhaps hub.secret and hub.lease_seconds
     */
    @Post(consumes = MediaType.ALL, produces = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> request(HttpRequest<?> request, @Body @Nullable InputStream body) throws IOException {
        try {
            accept(request, SubscriptionForm.parse(new String(RequestBodies.readAtMost(body, 16 << 10), UTF_8)));
            return HttpResponse.accepted();
        } catch (HttpStatusException | RefusedException | IllegalArgumentException e) {
            return DocumentReply.of(DocumentReply.TEXT, Failures.describe(e) + "\n")
                    .status(
                            e instanceof HttpStatusException refusal
                                    ? refusal.getStatus()
                                    : e instanceof RefusedException ? HttpStatus.FORBIDDEN : HttpStatus.BAD_REQUEST);
        }
    }

    private void accept(HttpRequest<?> request, SubscriptionForm form) throws IOException {
        String base = publicUrl.of(request);
        Matcher topic = TOPIC.matcher(form.topic());
        Caller caller = Caller.of(request);
        if (!topic.matches() || !topic.group(1).equals(base) || !caller.reads(collections.named(topic.group(2)))) {
            throw new InvalidParameterException(
                    "hub.topic", "is none that you can subscribe to. A collection's Capability List names its topic");
        }
        Holdings holdings = collections.existingOrDeleted(topic.group(2));
        Instant now = clock.instant();
        // Nobody tells us when a person leaves a group, so the provider's word must be given again.
        Instant end = Comparators.min(
                now.plus(form.lease()), requireNonNullElse(caller.credential().expires(), Instant.MAX));
        hub.request(
                holdings.asStored(),
                Subscription.by(caller, holdings, form, base, end),
                form.mode() == SubscriptionForm.Mode.SUBSCRIBE ? Duration.between(now, end) : null);
    }
}

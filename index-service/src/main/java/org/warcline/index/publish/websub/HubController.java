package org.warcline.index.publish.websub;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.platform.config.ProcessRole;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.security.AccessLevel;
import org.warcline.platform.settings.Settings;
import org.warcline.warc.framing.RefusedException;

/** Where subscribers ask. */
@Controller("/websub/hub")
@ExecuteOn(TaskExecutors.BLOCKING)
@Requires(env = ProcessRole.CONTINUOUS)
final class HubController {
    private static final Pattern TOPIC = Pattern.compile("(.*)/resourcesync/([^/]+)/notifications\\.xml");
    private static final long USUAL_LEASE = Duration.ofDays(10).toSeconds();
    private static final long LONGEST_LEASE = Duration.ofDays(30).toSeconds();

    private enum Mode {
        SUBSCRIBE,
        UNSUBSCRIBE
    }

    private final Archive archive;
    private final WebSubHub hub;
    private final Settings settings;

    HubController(Archive archive, WebSubHub hub, Settings settings) {
        this.archive = archive;
        this.hub = hub;
        this.settings = settings;
    }

    /** WebSub wants errors as plain text. */
    @Post(consumes = MediaType.ALL, produces = MediaType.ALL)
    HttpResponse<byte[]> request(HttpRequest<?> request) throws IOException {
        try {
            accept(
                    request,
                    new Parameters(new QueryStringDecoder(new String(Replies.body(request, 16 << 10), UTF_8), false)
                            .parameters()));
            return HttpResponse.accepted();
        } catch (HttpStatusException | RefusedException | IllegalArgumentException e) {
            return Replies.bytes("text/plain; charset=utf-8", (Failures.describe(e) + "\n").getBytes(UTF_8))
                    .status(
                            e instanceof HttpStatusException refusal
                                    ? refusal.getStatus()
                                    : e instanceof RefusedException ? HttpStatus.FORBIDDEN : HttpStatus.BAD_REQUEST);
        }
    }

    private void accept(HttpRequest<?> request, Parameters form) throws IOException {
        String base = Replies.base(request, settings);
        Matcher topic = TOPIC.matcher(form.required("hub.topic"));
        AccessLevel clearance = AccessLevel.of(request);
        if (!topic.matches()
                || !topic.group(1).equals(base)
                || !clearance.sees(Replies.named(archive, topic.group(2)))) {
            throw Parameters.wrong(
                    "hub.topic", "is none that you can subscribe to. A collection's Capability List names its topic");
        }
        Holdings holdings = Replies.existing(archive, topic.group(2));
        form.required("hub.mode");
        form.required("hub.callback");
        Duration lease = Duration.ofSeconds(
                Math.min(LONGEST_LEASE, form.number("hub.lease_seconds", 1, Long.MAX_VALUE, USUAL_LEASE)));
        Subscription subscription = new Subscription(
                form.value("hub.callback", HttpUrl::of, "an HTTP or HTTPS URL")
                        .orElseThrow()
                        .toString(),
                form.value(
                                "hub.secret",
                                secret -> Optional.of(secret).filter(any -> secret.getBytes(UTF_8).length < 200),
                                "under 200 bytes")
                        .orElse(null),
                base,
                clearance,
                Instant.now().plus(lease).toString(),
                holdings.log().last());
        hub.request(holdings, subscription, form.choice("hub.mode", Mode.SUBSCRIBE) == Mode.SUBSCRIBE ? lease : null);
    }
}

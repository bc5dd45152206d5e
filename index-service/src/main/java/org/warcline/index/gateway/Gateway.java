package org.warcline.index.gateway;

import com.google.common.base.Suppliers;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.ServerHttpRequest;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.server.annotation.PreMatching;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.api.resourcesync.HubSignature;
import org.warcline.archive.Failures;
import org.warcline.platform.errors.ErrorHandler;
import org.warcline.platform.http.Outgoing;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.streaming.StreamedBody;

/**
 * Passes on the requests that are another service's, so that one URL serves every command. The caller's token goes with
 * them.
 */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Requires(notEnv = "ingest")
final class Gateway {
    private static final Map<String, Pattern> ROUTES = Map.of(
            "services.ingest", Pattern.compile(commands("submissions|restore|sync") + "|/websub/callback/.*"),
            "services.dedupe", commands("verify|rebuild|erase"),
            "services.convert", commands("derive"));

    /** An upload is answered only once it is framed, which takes minutes for a large file. */
    private static final Duration UPLOAD_PATIENCE = Duration.ofHours(2);

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Settings settings;
    private final Supplier<HttpClient> http = Suppliers.memoize(Outgoing::client);

    Gateway(Settings settings) {
        this.settings = settings;
    }

    private Optional<URI> urlOf(String setting) {
        return switch (setting) {
            case "services.ingest" -> settings.services().ingest();
            case "services.dedupe" -> settings.services().dedupe();
            default -> settings.services().convert();
        };
    }

    private static Pattern commands(String names) {
        return Pattern.compile("/api/collections/[^/]+/(" + names + ")(/.*)?");
    }

    @RequestFilter
    @PreMatching
    @ExecuteOn(TaskExecutors.BLOCKING)
    @Nullable
    HttpResponse<?> filter(HttpRequest<?> request) throws IOException {
        for (Map.Entry<String, Pattern> service : ROUTES.entrySet()) {
            if (urlOf(service.getKey()).isPresent()
                    && service.getValue().matcher(request.getPath()).matches()) {
                return forward(request, service.getKey());
            }
        }
        return null;
    }

    private HttpResponse<?> forward(HttpRequest<?> request, String service) throws IOException {
        URI asked = request.getUri();
        URI url = URI.create(urlOf(service).orElseThrow()
                + asked.getRawPath()
                + (asked.getRawQuery() == null ? "" : "?" + asked.getRawQuery()));
        try (InputStream body = ((ServerHttpRequest<?>) request).byteBody().toInputStream()) {
            java.net.http.HttpRequest.Builder onward = java.net.http.HttpRequest.newBuilder(url)
                    .method(request.getMethodName(), publisher(request, body))
                    .timeout(request.getMethod() == HttpMethod.POST ? UPLOAD_PATIENCE : PATIENCE);
            for (String name : List.of(HttpHeaders.AUTHORIZATION, HttpHeaders.CONTENT_TYPE, HubSignature.HEADER)) {
                request.getHeaders().findFirst(name).ifPresent(value -> onward.header(name, value));
            }
            return relay(request, http.get().send(onward.build(), BodyHandlers.ofInputStream()));
        } catch (IOException e) {
            return ErrorHandler.reply(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "The service at %s does not answer (%s). Try again shortly."
                                    .formatted(service, Failures.describe(e)))
                    .header(HttpHeaders.RETRY_AFTER, "2");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the service is stopping");
        }
    }

    private static BodyPublisher publisher(HttpRequest<?> request, InputStream body) {
        // The JDK may ask twice, after a connection that had died.
        // What it has read is gone, and the rest must not pass for the whole.
        AtomicBoolean used = new AtomicBoolean();
        BodyPublisher stream = BodyPublishers.ofInputStream(() -> used.getAndSet(true) ? null : body);
        if (request.getContentLength() > 0) {
            return BodyPublishers.fromPublisher(stream, request.getContentLength());
        }
        return request.getHeaders().contains(HttpHeaders.TRANSFER_ENCODING) ? stream : BodyPublishers.noBody();
    }

    private static HttpResponse<?> relay(HttpRequest<?> request, java.net.http.HttpResponse<InputStream> answer)
            throws IOException {
        HttpStatus status = HttpStatus.valueOf(answer.statusCode());
        if (request.getMethod() == HttpMethod.HEAD) {
            answer.body().close();
            return HttpResponse.status(status);
        }
        MutableHttpResponse<?> reply = StreamedBody.reply(
                        answer.headers()
                                .firstValue(HttpHeaders.CONTENT_TYPE)
                                .orElse(MediaType.APPLICATION_OCTET_STREAM),
                        answer.body(),
                        answer.headers()
                                .firstValueAsLong(HttpHeaders.CONTENT_LENGTH)
                                .orElse(-1))
                .status(status);
        for (String name : List.of(HttpHeaders.LOCATION, HttpHeaders.RETRY_AFTER, HttpHeaders.WWW_AUTHENTICATE)) {
            answer.headers().firstValue(name).ifPresent(value -> reply.header(name, value));
        }
        return reply;
    }
}

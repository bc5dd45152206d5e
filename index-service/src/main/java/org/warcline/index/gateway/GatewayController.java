package org.warcline.index.gateway;

import com.google.common.base.Ascii;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpRequest;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.http.client.ProxyHttpClient;
import io.micronaut.http.client.exceptions.HttpClientException;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.warcline.archive.Failures;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.SubmissionPages;
import org.warcline.platform.http.SubmissionQuery;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.ClientAddresses;
import org.warcline.platform.security.Sessions;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.streaming.StreamedBody;
import reactor.core.publisher.Mono;

/**
 * Passes on the requests that are for another service, so that one URL serves every command. The caller's token or session goes with
 * them. Each of those services describes these routes in its own OpenAPI document.
 */
@Controller
@Hidden
@Requires(notEnv = "ingest")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
final class GatewayController {

    private static final String COLLECTION = "/api/collections/{collection}";
    private static final String SUBMISSIONS = COLLECTION + "/submissions";
    private static final String COMMAND = COLLECTION + "/{command:adopt|sync|withdraw|verify|rebuild|erase|derive}";
    private static final String CALLBACK = "/websub/callback/{collection}/{key}";

    /** Others, such as Origin, speak of the connection to this service, and the next one would misread them. */
    private static final Set<String> PASSED_ON =
            Set.of("authorization", "content-type", "content-length", "transfer-encoding", "x-hub-signature");

    private static final Duration READ_TIMEOUT = Duration.ofMinutes(2);

    private final Settings.Services services;
    private final ProxyHttpClient client;
    private final CollectionLookup collections;
    private final SubmissionPages pages;
    private final ClientAddresses addresses;

    GatewayController(
            Settings.Services services,
            ProxyHttpClient client,
            CollectionLookup collections,
            SubmissionPages pages,
            ClientAddresses addresses) {
        this.collections = collections;
        this.pages = pages;
        this.addresses = addresses;
        this.services = services;
        this.client = client;
    }

    @Get(uris = {COMMAND, COMMAND + "/{id}"})
    @Secured(Rights.READ_STATUS)
    Mono<MutableHttpResponse<?>> read(HttpRequest<?> request, @PathVariable String command) {
        return forward(request, command);
    }

    /** A page or a long list is given here, since only this service has the catalogue. */
    @Get(SUBMISSIONS)
    @Secured(Rights.READ_RECEIPTS)
    @ExecuteOn(TaskExecutors.BLOCKING)
    Mono<MutableHttpResponse<?>> submissions(
            HttpRequest<?> request, @PathVariable String collection, @RequestBean SubmissionQuery query)
            throws IOException {
        if (query.asksForPage()) {
            return Mono.just(pages.page(collections.openOrClosed(collection), query)
                    .contentType(MediaType.APPLICATION_JSON_TYPE));
        }
        Optional<MutableHttpResponse<StreamedBody>> streamed = pages.streamed(collections.named(collection));
        return streamed.isPresent() ? Mono.just(streamed.get()) : forward(request, "submissions");
    }

    @Get(SUBMISSIONS + "/{id}")
    @Secured(Rights.READ_RECEIPTS)
    Mono<MutableHttpResponse<?>> receipt(HttpRequest<?> request) {
        return forward(request, "submissions");
    }

    @Get(value = COLLECTION + "/restore/{id}", headRoute = false)
    @Secured(Rights.READ_LOG)
    Mono<MutableHttpResponse<?>> restore(HttpRequest<?> request) {
        return forward(request, "restore");
    }

    @Post(SUBMISSIONS)
    @Secured(Rights.SUBMIT)
    Mono<MutableHttpResponse<?>> submit(HttpRequest<?> request) {
        return forward(request, "submissions");
    }

    @Post(COLLECTION + "/attach")
    @Secured(Rights.SUBMIT)
    Mono<MutableHttpResponse<?>> attach(HttpRequest<?> request) {
        return forward(request, "attach");
    }

    @Post(COMMAND)
    @Secured(Rights.ADMINISTER)
    Mono<MutableHttpResponse<?>> write(HttpRequest<?> request, @PathVariable String command) {
        return forward(request, command);
    }

    @Get(CALLBACK)
    @Secured(SecurityRule.IS_ANONYMOUS)
    Mono<MutableHttpResponse<?>> confirmSubscription(HttpRequest<?> request) {
        return forward(request, "sync");
    }

    @Post(CALLBACK)
    @Secured(SecurityRule.IS_ANONYMOUS)
    Mono<MutableHttpResponse<?>> notifySubscriber(HttpRequest<?> request) {
        return forward(request, "sync");
    }

    private Mono<MutableHttpResponse<?>> forward(HttpRequest<?> request, String command) {
        return switch (command) {
            case "verify", "rebuild", "erase" -> forward(request, "services.dedupe", services.dedupe());
            case "derive" -> forward(request, "services.convert", services.convert());
            default -> forward(request, "services.ingest", services.ingest());
        };
    }

    private Mono<MutableHttpResponse<?>> forward(HttpRequest<?> request, String setting, Optional<URI> service) {
        URI base = service.orElseThrow(() -> new HttpStatusException(
                HttpStatus.NOT_FOUND, "This service has no such route. To have it passed on, set " + setting + "."));
        URI asked = request.getUri();
        Caller caller = Caller.of(request);
        MutableHttpRequest<?> onward = request.mutate()
                .uri(URI.create(
                        base + asked.getRawPath() + (asked.getRawQuery() == null ? "" : "?" + asked.getRawQuery())));
        List.copyOf(onward.getHeaders().names()).stream()
                .filter(name -> !PASSED_ON.contains(Ascii.toLowerCase(name)))
                .forEach(onward.getHeaders()::remove);
        onward.header(ClientAddresses.RELAYED, addresses.relay(caller.address()));
        // The origin of a session's request has been checked here.
        Optional.ofNullable(caller.credential().session())
                .ifPresent(session -> onward.header(HttpHeaders.COOKIE, Sessions.COOKIE + "=" + session.text())
                        .header("Sec-Fetch-Site", "same-origin"));
        Mono<MutableHttpResponse<?>> reply = Mono.from(client.proxy(onward));
        // An upload is answered only when all its records have been found, which takes minutes for a large file.
        return (request.getMethod() == HttpMethod.POST ? reply : reply.timeout(READ_TIMEOUT))
                .onErrorMap(
                        failure -> failure instanceof HttpClientException
                                || failure instanceof TimeoutException
                                || failure instanceof IOException,
                        failure -> new RetryLaterException(
                                "The service at %s does not answer (%s). Try again shortly."
                                        .formatted(setting, Failures.describe(failure)),
                                Duration.ofSeconds(2)));
    }
}

package org.warcline.platform.security;

import io.micronaut.configuration.metrics.micrometer.prometheus.management.PrometheusEndpoint;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.management.endpoint.health.HealthEndpoint;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.rules.SecuredAnnotationRule;
import io.micronaut.security.rules.SecurityRule;
import io.micronaut.security.rules.SecurityRuleResult;
import io.micronaut.web.router.RouteAttributes;
import io.micronaut.web.router.RouteMatch;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.warcline.archive.Archive;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.rights.Grant;
import org.warcline.platform.rights.Rights;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Lets a request through if its caller has the right that the route names, on the collection in its path. */
@Singleton
final class AccessRule implements SecurityRule<HttpRequest<?>> {
    private static final Mono<SecurityRuleResult> ALLOWED = Mono.just(SecurityRuleResult.ALLOWED);

    /** A route with one of these and no collection in its path shows only what the caller may see. */
    private static final Set<String> FILTERING = Set.of(Rights.DESCRIBE, Rights.READ);

    private final Archive archive;
    private final Scheduler blocking;

    AccessRule(Archive archive, @Named(TaskExecutors.BLOCKING) ExecutorService threads) {
        this.archive = archive;
        this.blocking = Schedulers.fromExecutor(threads);
    }

    @Override
    public int getOrder() {
        return SecuredAnnotationRule.ORDER - 100;
    }

    @Override
    public Publisher<SecurityRuleResult> check(HttpRequest<?> request, @Nullable Authentication authentication) {
        RouteMatch<?> route = RouteAttributes.getRouteMatch(request).orElse(null);
        if (route == null) {
            return Mono.just(SecurityRuleResult.UNKNOWN);
        }
        String right = rightOf(route);
        String collection = Objects.toString(
                route.getVariableValues().get("collection"), FILTERING.contains(right) ? null : Grant.ALL);
        Caller caller = Caller.of(request);
        if (right.equals(IS_ANONYMOUS)
                || right.equals(Rights.NONE)
                || (collection == null ? caller.mayAnywhere(right) : caller.may(right, collection))) {
            return ALLOWED;
        }
        // A wrong token is never let through, so that its owner learns of it.
        Mono<Boolean> isOpen = caller.kind() != Caller.Kind.REJECTED
                        && route.getAnnotationMetadata().hasAnnotation(OpenIfPublic.class)
                ? Mono.fromCallable(() -> isPublic(collection)).subscribeOn(blocking)
                : Mono.just(false);
        return isOpen.flatMap(open -> open
                ? ALLOWED
                : Mono.error(
                        right.isEmpty()
                                ? new HttpStatusException(HttpStatus.FORBIDDEN, "This route is open to nobody.")
                                : caller.refusal(right, collection)));
    }

    /** Micronaut's own endpoints name none. The metrics tell of every collection. */
    static String rightOf(RouteMatch<?> route) {
        Class<?> controller = route.getRouteInfo().getDeclaringType();
        if (controller == HealthEndpoint.class) {
            return IS_ANONYMOUS;
        }
        return controller == PrometheusEndpoint.class
                ? Rights.READ_STATUS
                : route.getAnnotationMetadata().stringValue(Secured.class).orElse("");
    }

    private boolean isPublic(@Nullable String collection) throws IOException {
        try {
            return collection == null
                    ? !Caller.NOBODY.collections(archive, Rights.READ).isEmpty()
                    : Archive.isName(collection) && Caller.NOBODY.reads(archive.collection(collection));
        } catch (ClosedCollectionException withPaths) {
            throw RetryLaterException.ofClosedCollection(
                    "The collection is closed until its operator has mended its damaged log.");
        }
    }
}

package org.warcline.platform.security;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.rules.SecuredAnnotationRule;
import io.micronaut.security.rules.SecurityRule;
import io.micronaut.security.rules.SecurityRuleResult;
import io.micronaut.web.router.RouteAttributes;
import io.micronaut.web.router.RouteMatch;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.warcline.archive.Archive;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.platform.errors.RetryLaterException;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Lets a caller without a token through to a route with {@link OpenIfPublic}. A wrong token is never let through. */
@Singleton
final class PublicCollectionRule implements SecurityRule<HttpRequest<?>> {

    private final Archive archive;
    private final Scheduler blocking;

    PublicCollectionRule(Archive archive, @Named(TaskExecutors.BLOCKING) ExecutorService threads) {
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
        if (authentication != null
                || request.getHeaders().contains(HttpHeaders.AUTHORIZATION)
                || route == null
                || !route.getAnnotationMetadata().hasAnnotation(OpenIfPublic.class)) {
            return Mono.just(SecurityRuleResult.UNKNOWN);
        }
        Object collection = route.getVariableValues().get("collection");
        return Mono.fromCallable(() -> isPublic(collection) ? SecurityRuleResult.ALLOWED : SecurityRuleResult.REJECTED)
                .subscribeOn(blocking);
    }

    private boolean isPublic(@Nullable Object collection) throws IOException {
        try {
            return collection == null
                    ? !AccessLevel.PUBLIC.collections(archive).isEmpty()
                    : AccessLevel.PUBLIC.sees(archive.collection(collection.toString()));
        } catch (IllegalArgumentException noCollectionName) {
            return false;
        } catch (ClosedCollectionException withPaths) {
            throw RetryLaterException.ofClosedCollection(
                    "The collection is closed until its operator has mended its damaged log.");
        }
    }
}

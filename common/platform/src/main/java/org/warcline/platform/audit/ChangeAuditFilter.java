package org.warcline.platform.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.filter.ServerFilterPhase;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.web.router.RouteAttributes;
import java.io.IOException;
import org.warcline.archive.audit.AuditEntry;
import org.warcline.archive.json.Json;
import org.warcline.platform.binding.JsonBodies;

/** Records a change before it is begun, so that a kill cannot hide it, and again with its outcome. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Audited
final class ChangeAuditFilter implements Ordered {
    private static final String BEGUN = ChangeAuditFilter.class.getName();

    private static final String WITH_BODY = BEGUN + ".withBody";

    private final AuditTrail trail;

    ChangeAuditFilter(AuditTrail trail) {
        this.trail = trail;
    }

    @Override
    public int getOrder() {
        return ServerFilterPhase.SECURITY.after();
    }

    /** Micronaut also runs this filter for a path that no route has. */
    private static boolean isAudited(HttpRequest<?> request) {
        return RouteAttributes.getRouteInfo(request)
                .filter(route -> route.getAnnotationMetadata().hasAnnotation(Audited.class))
                .isPresent();
    }

    private static boolean option(HttpRequest<?> request, String name) {
        return RouteAttributes.getRouteInfo(request)
                .orElseThrow()
                .getAnnotationMetadata()
                .booleanValue(Audited.class, name)
                .orElse(true);
    }

    @RequestFilter
    @ExecuteOn(TaskExecutors.BLOCKING)
    void begin(HttpRequest<?> request) throws IOException {
        if (!isAudited(request)) {
            return;
        }
        request.setAttribute(WITH_BODY, option(request, "withBody"));
        if (option(request, "beforehand")) {
            request.setAttribute(
                    BEGUN,
                    trail.storeBegun(trail.entry(
                            AuditEntry.CHANGE,
                            request,
                            null,
                            null,
                            request.getUri().getQuery())));
        }
    }

    @ResponseFilter
    @ExecuteOn(TaskExecutors.BLOCKING)
    void end(HttpRequest<?> request, HttpResponse<?> response) {
        // After an error, the request has the route of the error handler.
        Boolean withBody = request.getAttribute(WITH_BODY, Boolean.class).orElse(null);
        if (withBody == null) {
            return;
        }
        JsonNode body = JsonBodies.of(request)
                .filter(any -> withBody)
                .map(Json.MAPPER::<JsonNode>valueToTree)
                .orElse(null);
        String detail = Joiner.on(' ')
                .skipNulls()
                .join(request.getUri().getQuery(), body, response.getHeaders().get(HttpHeaders.LOCATION));
        trail.storeEnd(
                request.getAttribute(BEGUN, String.class).orElse(null),
                trail.entry(
                        AuditEntry.CHANGE,
                        request,
                        response.code(),
                        body == null ? null : body.path("by").textValue(),
                        Strings.emptyToNull(detail)));
    }
}

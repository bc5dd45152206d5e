package org.warcline.platform.audit;

import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.context.ServerRequestContext;
import io.micronaut.http.filter.ServerFilterPhase;
import java.util.Set;
import org.warcline.api.http.ErrorReply;
import org.warcline.archive.audit.AuditEntry;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;

/** Records each reply that refuses its caller, or that tells a curator why something is blocked. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
public final class RefusalAuditFilter implements Ordered {
    private static final Set<Integer> REFUSALS = Set.of(401, 403, 429, 451);
    private static final String EXPLAINED = RefusalAuditFilter.class.getName();

    private static final String CAUSE = EXPLAINED + ".cause";

    private final AuditTrail trail;
    private final Metrics metrics;

    RefusalAuditFilter(AuditTrail trail, Metrics metrics) {
        this.metrics = metrics;
        this.trail = trail;
    }

    /** Has the present request recorded as a look at something blocked. */
    public static void noteLook(String detail) {
        ServerRequestContext.currentRequest().ifPresent(request -> request.setAttribute(EXPLAINED, detail));
    }

    /** For a refusal that is a page, and so has no message to be found. */
    public static void noteCause(String cause) {
        ServerRequestContext.currentRequest().ifPresent(request -> request.setAttribute(CAUSE, cause));
    }

    @Override
    public int getOrder() {
        return ServerFilterPhase.SECURITY.before();
    }

    @RequestFilter
    void begin(HttpRequest<?> request) {
        AuditTrail.noteCollection(request);
    }

    @ResponseFilter
    void record(HttpRequest<?> request, HttpResponse<?> response) {
        String look = request.getAttribute(EXPLAINED, String.class).orElse(null);
        if (look != null) {
            trail.gather(trail.entry(AuditEntry.LOOK, request, response.code(), null, look));
        } else if (REFUSALS.contains(response.code()) && !response.getHeaders().contains("Memento-Datetime")) {
            // A memento has the status that its server once gave the crawler.
            String cause = response.body() instanceof ErrorReply error
                    ? error.message()
                    : request.getAttribute(CAUSE, String.class).orElse(null);
            metrics.add(CounterName.REFUSED_REQUESTS, 1);
            trail.gather(trail.entry(AuditEntry.REFUSAL, request, response.code(), null, cause));
        }
    }
}

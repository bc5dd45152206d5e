package org.warcline.platform.health;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import java.util.List;
import java.util.Map;
import org.warcline.events.run.Component;

/** The probes that Kubernetes asks. */
@Controller("/health")
@Secured(SecurityRule.IS_ANONYMOUS)
@ExecuteOn(TaskExecutors.BLOCKING)
final class HealthController {
    private final List<Component> components;

    HealthController(List<Component> components) {
        this.components = components;
    }

    @Get("/liveness")
    HttpResponse<?> liveness() {
        return reply(components.stream().allMatch(Component::isAlive));
    }

    @Get("/readiness")
    HttpResponse<?> readiness() {
        return reply(components.stream().allMatch(Component::isReady));
    }

    private static HttpResponse<?> reply(boolean up) {
        return HttpResponse.status(up ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .body(Map.of("status", up ? "UP" : "DOWN"));
    }
}

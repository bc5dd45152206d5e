package org.warcline.platform.openapi;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.micronaut.context.BeanProvider;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.micronaut.web.router.Router;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.warcline.archive.Software;
import org.warcline.platform.security.Roles;

/** Describes the routes that this process has. It asks the router, so it cannot fall behind them. */
@Controller("/openapi.json")
@Secured(Roles.READER)
@ExecuteOn(TaskExecutors.BLOCKING)
final class OpenApiController {
    private static final Pattern VARIABLE = Pattern.compile("\\{\\+?(\\w+)[^}]*}");

    private final BeanProvider<Router> router;

    OpenApiController(BeanProvider<Router> router) {
        this.router = router;
    }

    @Get
    HttpResponse<?> describe() {
        SortedMap<String, SortedMap<String, Object>> paths = new TreeMap<>();
        router.get()
                .uriRoutes()
                .filter(route -> route.getHttpMethod() != HttpMethod.HEAD)
                .forEach(route -> {
                    String path = VARIABLE.matcher(route.getUriMatchTemplate().toString())
                            .replaceAll("{$1}");
                    paths.computeIfAbsent(path, any -> new TreeMap<>())
                            .put(
                                    Ascii.toLowerCase(route.getHttpMethodName()),
                                    operation(
                                            path,
                                            route.getDeclaringType()
                                                    .getSimpleName()
                                                    .replace("Controller", "")));
                });
        return HttpResponse.ok(ImmutableMap.of(
                "openapi", "3.0.3",
                "info",
                        ImmutableMap.of(
                                "title",
                                Software.NAME,
                                "version",
                                Software.VERSION,
                                "description",
                                "docs/api.md has the query parameters and the bodies."),
                "security", List.of(Map.of("bearer", List.of()), Map.of("basic", List.of())),
                "components",
                        Map.of(
                                "securitySchemes",
                                Maps.toMap(
                                        List.of("bearer", "basic"),
                                        scheme -> Map.of("type", "http", "scheme", scheme))),
                "paths", paths));
    }

    private static Map<String, Object> operation(String path, String tag) {
        return ImmutableMap.of(
                "tags", List.of(tag),
                "parameters",
                        VARIABLE.matcher(path)
                                .results()
                                .map(name -> ImmutableMap.of(
                                        "name",
                                        name.group(1),
                                        "in",
                                        "path",
                                        "required",
                                        true,
                                        "schema",
                                        Map.of("type", "string")))
                                .toList(),
                "responses",
                        ImmutableMap.of(
                                "2XX",
                                Map.of("description", "The answer"),
                                "default",
                                Map.of("description", "JSON with a message")));
    }
}

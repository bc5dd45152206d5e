package org.warcline.index.console.page;

import com.google.common.base.Suppliers;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.context.ServerRequestContext;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import java.util.function.Supplier;
import org.warcline.archive.Failures;
import org.warcline.index.cdx.lookup.BlockedCaptureException;
import org.warcline.platform.audit.RefusalAuditFilter;
import org.warcline.platform.security.Caller;

/** Renders the console's templates, which escape all that they are given. */
public final class PageRenderer {
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    private static final Supplier<TemplateEngine> TEMPLATES =
            Suppliers.memoize(() -> TemplateEngine.createPrecompiled(ContentType.Html));

    /** The name under which a model has a {@link FieldError}, which makes the page's status 400. */
    public static final String FIELD_ERROR = "error";

    public interface Model {
        Map<String, Object> get() throws IOException;
    }

    private PageRenderer() {}

    /** What cannot be shown gets a page that says why. */
    public static MutableHttpResponse<String> render(String template, Model model) {
        try {
            Map<String, Object> values = model.get();
            return reply(values.containsKey(FIELD_ERROR) ? HttpStatus.BAD_REQUEST : HttpStatus.OK, template, values);
        } catch (BlockedCaptureException e) {
            return blocked(e);
        } catch (HttpStatusException e) {
            return problem(e.getStatus(), String.valueOf(e.getMessage()));
        } catch (IOException | UncheckedIOException e) {
            return problem(HttpStatus.INTERNAL_SERVER_ERROR, Failures.describe(e));
        }
    }

    public static MutableHttpResponse<String> blocked(BlockedCaptureException why) {
        return reply(why.getStatus(), "blocked", Map.of("message", why.explanation(), "path", pathPastBlocks()));
    }

    /** That of the page which was asked for. A capture's landing page is public, so it leads to the console's. */
    private static String pathPastBlocks() {
        URI asked = ServerRequestContext.currentRequest().orElseThrow().getUri();
        String query = asked.getRawQuery() == null ? "" : "?" + asked.getRawQuery();
        if (asked.getRawPath().startsWith("/view/")) {
            return asked.getRawPath()
                            .replaceFirst("^(?<root>/view/[^/]+/)(?!\\d{4,17}(?:~\\d+)?/)", "${root}9999/")
                            .replaceFirst("^/view/[^/]+/[^/]+", "$0bl_")
                    + query;
        }
        return asked.getRawPath().replaceFirst("^/id/([^/]+)/(\\w+)/(\\d+).*", "/console/$1/submissions/$2/records/$3")
                + (query.isEmpty() ? "?" : query + "&")
                + "blocked=true";
    }

    public static MutableHttpResponse<String> problem(HttpStatus status, String message) {
        RefusalAuditFilter.noteCause(message);
        return reply(
                status,
                "problem",
                Map.of(
                        "title",
                        titleOf(status),
                        "message",
                        status == HttpStatus.INTERNAL_SERVER_ERROR
                                ? Caller.current().faultShown(message)
                                : message));
    }

    private static String titleOf(HttpStatus status) {
        return switch (status) {
            case NOT_FOUND -> "Not found";
            case UNAUTHORIZED, FORBIDDEN -> "You may not see this";
            case UNAVAILABLE_FOR_LEGAL_REASONS -> "Not available for legal reasons";
            case TOO_MANY_REQUESTS, SERVICE_UNAVAILABLE -> "Please try again shortly";
            default -> status.getCode() < 500 ? "This request cannot be answered" : "The archive could not answer";
        };
    }

    private static MutableHttpResponse<String> reply(HttpStatus status, String template, Map<String, Object> model) {
        StringOutput html = new StringOutput();
        TEMPLATES.get().render(template + ".jte", model, html);
        return HttpResponse.<String>status(status)
                .contentType("text/html; charset=utf-8")
                .header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header(HttpHeaders.CACHE_CONTROL, "no-store")
                .body(html.toString());
    }
}

package org.warcline.index.publish.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.index.console.page.FieldError;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;

/** Serves the console's export form, which tells the count and the size before it sends anything. */
@Controller("/console/{collection}/export")
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class ExportPageController {
    private final CollectionLookup collections;
    private final ExportService exports;

    ExportPageController(CollectionLookup collections, ExportService exports) {
        this.collections = collections;
        this.exports = exports;
    }

    /** The page with the export form. */
    @Get
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> form(@PathVariable String collection) {
        return PageRenderer.render(
                "export",
                () -> Map.of("collection", collections.existing(collection).name(), "form", ExportForm.EMPTY));
    }

    /**
     * Gives that page with what the export would hold, or the export itself.
     *
     * @param body the form's fields, with download among them if the file is wanted
     */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<?> submit(HttpRequest<?> request, @PathVariable String collection, @Body @Nullable InputStream body)
            throws IOException {
        ExportForm form =
                ExportForm.parse(new String(RequestBodies.readAtMost(body, ExportController.LARGEST_LIST), UTF_8));
        if (form.downloads()) {
            return exports.export(request, collection, form.parameters(), List.of());
        }
        return PageRenderer.render("export", () -> {
            Map<String, Object> model = new HashMap<>(Map.of("collection", collection, "form", form));
            try {
                ExportEstimate estimate = exports.estimate(collection, form.parameters());
                if (estimate.isEmpty()) {
                    model.put(
                            PageRenderer.FIELD_ERROR,
                            new FieldError(form.firstFilledField(), "No capture meets all these conditions."));
                } else {
                    model.put("estimate", estimate);
                }
            } catch (InvalidParameterException wrong) {
                model.put(PageRenderer.FIELD_ERROR, FieldError.of(wrong));
            }
            return model;
        });
    }
}

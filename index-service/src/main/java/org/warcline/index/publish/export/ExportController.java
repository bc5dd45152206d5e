package org.warcline.index.publish.export;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.platform.text.DecodedText;
import org.warcline.platform.text.TypedLists;

/** Exports a part of a collection as one file. */
@Controller("/api/collections/{collection}/export")
@ExecuteOn(TaskExecutors.BLOCKING)
final class ExportController {

    static final int LARGEST_LIST = 32 << 20;

    private final ExportService exports;

    ExportController(ExportService exports) {
        this.exports = exports;
    }

    /** Exports the captures that meet all the conditions that are given. */
    @Get(produces = MediaType.ALL, headRoute = false)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<StreamedBody> get(
            HttpRequest<?> request, @PathVariable String collection, @RequestBean ExportParameters parameters)
            throws IOException {
        return export(request, collection, parameters, List.of());
    }

    /**
     * Exports the captures of a list of URLs that meet all the conditions that are given.
     *
     * @param body URLs and patterns, one on each line
     */
    @Post(consumes = MediaType.ALL, produces = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<StreamedBody> post(
            HttpRequest<?> request,
            @PathVariable String collection,
            @RequestBean ExportParameters parameters,
            @Body @Nullable InputStream body)
            throws IOException {
        try {
            DecodedText list = DecodedText.of(RequestBodies.readAtMost(body, LARGEST_LIST), parameters.encoding());
            return export(request, collection, parameters, TypedLists.urls(list.text()));
        } catch (DecodedText.EncodingException e) {
            throw new HttpStatusException(
                    HttpStatus.BAD_REQUEST,
                    "The list of URLs " + e.getMessage()
                            + ". Send it as UTF-8, or name its encoding with the parameter encoding.");
        }
    }

    private HttpResponse<StreamedBody> export(
            HttpRequest<?> request, String collection, ExportParameters parameters, List<String> listed)
            throws IOException {
        UnknownParameters.refuse(request, ExportParameters.class);
        return exports.export(request, collection, parameters, listed);
    }
}

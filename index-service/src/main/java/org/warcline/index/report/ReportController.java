package org.warcline.index.report;

import com.google.common.base.Strings;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.report.Report;
import org.warcline.archive.Holdings;
import org.warcline.index.console.page.FieldError;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.index.csv.CsvWriter;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.StreamedBody;

/** Gives the report of a collection, to programs and as a page. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class ReportController {
    private final CollectionLookup collections;
    private final ReportService reports;

    ReportController(CollectionLookup collections, ReportService reports) {
        this.collections = collections;
        this.reports = reports;
    }

    /** Tells what has arrived in each month, and what it takes on disk. */
    @Get("/api/collections/{collection}/report")
    @Secured(Rights.READ_STATUS)
    @ApiResponse(
            responseCode = "200",
            description = "The report.",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Report.class)))
    HttpResponse<?> get(
            HttpRequest<?> request, @PathVariable String collection, @RequestBean ReportParameters parameters)
            throws IOException {
        UnknownParameters.refuse(request, ReportParameters.class);
        Report report = reports.of(collections.existing(collection), parameters.period());
        return !parameters.csv()
                ? HttpResponse.ok(report).contentType(MediaType.APPLICATION_JSON_TYPE)
                : StreamedBody.reply(
                                CsvWriter.MEDIA_TYPE,
                                ReplyPipe.from(out -> ReportSheet.write(List.of(report), out)),
                                -1)
                        .header(
                                HttpHeaders.CONTENT_DISPOSITION,
                                "attachment; filename=\"" + collection + "-report.csv\"");
    }

    /** The page with the report and its charts. */
    @Get("/console/{collection}/report")
    @Secured(Rights.READ_STATUS)
    HttpResponse<String> page(@PathVariable String collection, @RequestBean ReportParameters parameters) {
        return PageRenderer.render("report", () -> {
            Holdings holdings = collections.existing(collection);
            Map<String, Object> model = new HashMap<>(Map.of(
                    "collection",
                    collection,
                    "from",
                    Strings.nullToEmpty(parameters.from()),
                    "to",
                    Strings.nullToEmpty(parameters.to())));
            try {
                model.put("report", reports.of(holdings, parameters.period()));
            } catch (InvalidParameterException wrong) {
                model.put(PageRenderer.FIELD_ERROR, FieldError.of(wrong));
            }
            return model;
        });
    }
}

package org.warcline.index.audit;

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
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.audit.AuditFilter;
import org.warcline.index.csv.CsvWriter;
import org.warcline.platform.audit.AuditTrail;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.platform.streaming.StreamedJson;

/** Gives the audit trail to admins. */
@Controller("/api")
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class AuditController {
    private final AuditTrail trail;

    AuditController(AuditTrail trail) {
        this.trail = trail;
    }

    /** Lists the entries of the audit trail, oldest first. */
    @Get("/audit")
    @Secured(Rights.ADMINISTER)
    HttpResponse<StreamedBody> all(HttpRequest<?> request, @RequestBean AuditParameters parameters) throws IOException {
        return list(request, null, parameters);
    }

    /** Lists those that are about one collection. */
    @Get("/collections/{collection}/audit")
    @Secured(Rights.ADMINISTER)
    HttpResponse<StreamedBody> ofCollection(
            HttpRequest<?> request, @PathVariable String collection, @RequestBean AuditParameters parameters)
            throws IOException {
        return list(request, collection, parameters);
    }

    private HttpResponse<StreamedBody> list(
            HttpRequest<?> request, @Nullable String collection, AuditParameters parameters) throws IOException {
        UnknownParameters.refuse(request, AuditParameters.class);
        AuditFilter filter = parameters.toFilter(collection);
        trail.storeGathered();
        if (parameters.csv()) {
            return StreamedBody.reply(
                    CsvWriter.MEDIA_TYPE,
                    ReplyPipe.from(out -> {
                        try (AuditSheet sheet = new AuditSheet(out)) {
                            trail.files().read(filter, sheet::add);
                        }
                    }),
                    -1);
        }
        return StreamedJson.reply(out -> {
            out.writeStartArray();
            trail.files().read(filter, out::writeObject);
            out.writeEndArray();
        });
    }
}

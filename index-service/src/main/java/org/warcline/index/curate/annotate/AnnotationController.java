package org.warcline.index.curate.annotate;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.AnnotateResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.platform.streaming.StreamedJson;
import org.warcline.warc.record.WarcDate;

/** Takes and lists annotations. It is in this service because only the index can find a capture by its URL. */
@Controller("/api/collections/{collection}/annotate")
@ExecuteOn(TaskExecutors.BLOCKING)
final class AnnotationController {

    private static final int LARGEST_REQUEST = 16 << 20;

    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final Catalog catalog;
    private final Clock clock;

    AnnotationController(CollectionLookup collections, ShardProvider shards, Catalog catalog, Clock clock) {
        this.catalog = catalog;
        this.collections = collections;
        this.shards = shards;
        this.clock = clock;
    }

    /**
     * Adds annotations.
     *
     * @param name the name of the CSV file that the body is, for messages
     * @param encoding the encoding of the CSV file, such as windows-1251; without it, the encoding is guessed
     * @param body a JSON object, a list of them, or a CSV file, whatever the Content-Type says
     */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.CURATE)
    @Audited
    HttpResponse<AnnotateResult> annotate(
            @PathVariable String collection,
            @QueryValue @Nullable String name,
            @QueryValue @Nullable String encoding,
            @Body @Nullable InputStream body)
            throws IOException {
        byte[] bytes = RequestBodies.readAtMost(body, LARGEST_REQUEST);
        Holdings holdings = collections.writable(collections.existing(collection));
        AnnotationBatch batch;
        List<Annotation> offered;
        try {
            batch = AnnotationBatch.read(name, encoding, bytes);
            offered = resolve(holdings, name, batch.requests());
        } catch (AnnotationRequest.InvalidException e) {
            throw new HttpStatusException(HttpStatus.UNPROCESSABLE_ENTITY, String.valueOf(e.getMessage()));
        }
        List<Annotation> added = append(holdings, offered);
        return HttpResponse.<AnnotateResult>status(added.isEmpty() ? HttpStatus.OK : HttpStatus.CREATED)
                .body(new AnnotateResult(
                        added, offered.size() - added.size(), batch.warnings().isEmpty() ? null : batch.warnings()));
    }

    /** Lists the annotations, without those of hidden captures. */
    @Get
    @Secured(Rights.READ)
    @OpenIfPublic
    @ApiResponse(
            responseCode = "200",
            description = "The annotations.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            array = @ArraySchema(schema = @Schema(implementation = Annotation.class))))
    HttpResponse<StreamedBody> list(@PathVariable String collection) throws IOException {
        Holdings holdings = collections.existing(collection);
        HiddenRecords hidden = HiddenRecords.of(holdings);
        return StreamedJson.reply(out -> {
            out.writeStartArray();
            new Annotations(holdings).forEach(annotation -> {
                if (!hidden.include(annotation.about())) {
                    out.writeObject(annotation);
                }
            });
            out.writeEndArray();
        });
    }

    private List<Annotation> resolve(Holdings holdings, @Nullable String name, List<AnnotationRequest> requests)
            throws IOException, AnnotationRequest.InvalidException {
        AnnotationSubjects subjects = new AnnotationSubjects(holdings, shards, catalog.of(holdings));
        List<Annotation> offered = new ArrayList<>();
        for (AnnotationRequest request : requests) {
            if (!request.terms().isEmpty()) {
                offered.add(new Annotation(subjects.of(request), WarcDate.of(clock.instant()), request.terms()));
            }
        }
        if (offered.isEmpty()) {
            throw new AnnotationRequest.InvalidException(
                    requireNonNullElse(name, "The request"),
                    "it says nothing. Give a title, subject, creator, rights or relation");
        }
        return offered;
    }

    /** One at a time, so that a request which is sent twice adds nothing twice. */
    private synchronized List<Annotation> append(Holdings holdings, List<Annotation> offered) throws IOException {
        Annotations annotations = new Annotations(holdings);
        annotations.finishUnfinished();
        CollectionCatalog listed = catalog.of(holdings);
        List<Annotation> stored = new ArrayList<>();
        for (About about : offered.stream().map(Annotation::about).distinct().toList()) {
            stored.addAll(listed.annotations(about.submission(), about.ordinal()));
        }
        return annotations.append(offered, stored);
    }
}

package org.warcline.index.curate.annotate;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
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
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.AnnotateResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.json.Json;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.config.TextFiles;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.security.Roles;
import org.warcline.warc.record.WarcDate;

/** Takes and lists annotations. It is in this service because only the index can find a capture by its URL. */
@Controller("/api/collections/{collection}/annotate")
@ExecuteOn(TaskExecutors.BLOCKING)
final class AnnotationController {

    private static final int LARGEST_REQUEST = 16 << 20;

    private final CollectionLookup collections;
    private final ShardProvider shards;

    AnnotationController(CollectionLookup collections, ShardProvider shards) {
        this.collections = collections;
        this.shards = shards;
    }

    /**
     * Adds annotations.
     *
     * @param name the name of the CSV file that the body is, for messages
     * @param body a JSON object, a list of them, or a CSV file, whatever the Content-Type says
     */
    @Post(consumes = MediaType.ALL)
    @Secured(Roles.WRITER)
    HttpResponse<AnnotateResult> annotate(
            @PathVariable String collection, @QueryValue @Nullable String name, @Body @Nullable InputStream body)
            throws IOException {
        byte[] bytes = RequestBodies.readAtMost(body, LARGEST_REQUEST);
        Holdings holdings = collections.writable(collections.existing(collection));
        List<Annotation> offered;
        try {
            offered = read(holdings, name, bytes);
        } catch (AnnotationRequest.InvalidException e) {
            throw new HttpStatusException(HttpStatus.UNPROCESSABLE_ENTITY, String.valueOf(e.getMessage()));
        }
        List<Annotation> added = append(holdings, offered);
        return HttpResponse.<AnnotateResult>status(added.isEmpty() ? HttpStatus.OK : HttpStatus.CREATED)
                .body(new AnnotateResult(added, offered.size() - added.size()));
    }

    /** Lists the annotations, without those of hidden captures. */
    @Get
    @Secured(Roles.READER)
    @OpenIfPublic
    List<Annotation> list(@PathVariable String collection) throws IOException {
        Holdings holdings = collections.existing(collection);
        HiddenRecords hidden = HiddenRecords.of(holdings);
        return new Annotations(holdings)
                .all().stream()
                        .filter(annotation -> !hidden.include(annotation.about()))
                        .toList();
    }

    private List<Annotation> read(Holdings holdings, @Nullable String name, byte[] body)
            throws IOException, AnnotationRequest.InvalidException {
        String text = TextFiles.decode(body).stripLeading();
        boolean isJson = name == null && (text.startsWith("{") || text.startsWith("["));
        AnnotationSubjects subjects = new AnnotationSubjects(holdings, shards);
        List<Annotation> offered = new ArrayList<>();
        for (AnnotationRequest annotation :
                isJson ? fromJson(text) : AnnotationSheet.read(requireNonNullElse(name, "The request"), body)) {
            if (!annotation.terms().isEmpty()) {
                offered.add(new Annotation(subjects.of(annotation), WarcDate.now(), annotation.terms()));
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
        return new Annotations(holdings).append(offered);
    }

    private static List<AnnotationRequest> fromJson(String text) throws AnnotationRequest.InvalidException {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            throw new AnnotationRequest.InvalidException(
                    "The request, line " + e.getLocation().getLineNr(),
                    e.getOriginalMessage() + ". Send a JSON object, or a list of them");
        }
        List<AnnotationRequest> wishes = new ArrayList<>();
        for (JsonNode object : json.isArray() ? json : List.of(json)) {
            String where = json.isArray() ? "Annotation " + (wishes.size() + 1) : "";
            ListMultimap<String, String> fields = LinkedListMultimap.create();
            for (Map.Entry<String, JsonNode> member : object.properties()) {
                for (JsonNode value : member.getValue().isArray() ? member.getValue() : List.of(member.getValue())) {
                    if (value.isContainerNode()) {
                        throw new AnnotationRequest.InvalidException(
                                where, member.getKey() + " must be a text, or a list of texts");
                    }
                    fields.put(
                            AnnotationRequest.requireField(where, member.getKey()),
                            value.isNull() ? "" : value.asText());
                }
            }
            wishes.add(AnnotationRequest.of(where, fields));
        }
        return wishes;
    }
}

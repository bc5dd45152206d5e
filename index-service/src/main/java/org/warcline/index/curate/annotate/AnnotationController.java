package org.warcline.index.curate.annotate;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.warcline.api.collection.AnnotateResult;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.json.Json;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.config.TextFiles;
import org.warcline.platform.http.Replies;
import org.warcline.warc.record.WarcDate;

/** What curators add. It is here because a capture is named by its URL, which only the index can look up. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class AnnotationController {
    private static final int LARGEST_REQUEST = 16 << 20;

    private final Archive archive;
    private final ShardProvider shards;

    AnnotationController(Archive archive, ShardProvider shards) {
        this.archive = archive;
        this.shards = shards;
    }

    /** The body is JSON or CSV, whatever its Content-Type says. */
    @Post(value = "/annotate", consumes = MediaType.ALL)
    HttpResponse<byte[]> annotate(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.writable(Replies.existing(archive, collection));
        byte[] body = Replies.body(request, LARGEST_REQUEST);
        String name = request.getParameters().get("name");
        String text = TextFiles.decode(body).stripLeading();
        List<Annotation> offered = new ArrayList<>();
        try {
            AnnotationSubjects subjects = new AnnotationSubjects(holdings, shards);
            boolean json = name == null && (text.startsWith("{") || text.startsWith("["));
            for (AnnotationRequest annotation :
                    json ? fromJson(text) : AnnotationSheet.read(requireNonNullElse(name, "The request"), body)) {
                if (!annotation.terms().isEmpty()) {
                    offered.add(new Annotation(subjects.of(annotation), WarcDate.now(), annotation.terms()));
                }
            }
            if (offered.isEmpty()) {
                throw new AnnotationRequest.InvalidException(
                        requireNonNullElse(name, "The request"),
                        "it says nothing. Give a title, subject, creator, rights or relation");
            }
        } catch (AnnotationRequest.InvalidException e) {
            return Replies.problem(HttpStatus.UNPROCESSABLE_ENTITY, String.valueOf(e.getMessage()));
        }
        List<Annotation> added = append(holdings, offered);
        return Replies.json(
                added.isEmpty() ? HttpStatus.OK : HttpStatus.CREATED,
                new AnnotateResult(added, offered.size() - added.size()));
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

    @Get("/annotate")
    HttpResponse<byte[]> list(@PathVariable String collection) throws IOException {
        Holdings holdings = Replies.existing(archive, collection);
        HiddenRecords hidden = HiddenRecords.of(holdings);
        return Replies.json(new Annotations(holdings)
                .all().stream()
                        .filter(annotation -> !hidden.include(annotation.about()))
                        .toList());
    }
}

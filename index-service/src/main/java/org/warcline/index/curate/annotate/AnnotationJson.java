package org.warcline.index.curate.annotate;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.warcline.archive.json.Json;

/** Reads annotations from a JSON object, or from a list of them. */
final class AnnotationJson {
    private AnnotationJson() {}

    /** Whether a body begins as a JSON object or list does. */
    static boolean isJson(byte[] body) {
        try (JsonParser parser = Json.MAPPER.createParser(body)) {
            JsonToken first = parser.nextToken();
            return first != null && first.isStructStart();
        } catch (IOException notJson) {
            return false;
        }
    }

    static List<AnnotationRequest> read(byte[] body) throws AnnotationRequest.InvalidException {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(body);
        } catch (JsonProcessingException e) {
            throw new AnnotationRequest.InvalidException(
                    "The request, line " + e.getLocation().getLineNr(),
                    e.getOriginalMessage() + ". Send a JSON object, or a list of them");
        } catch (IOException e) {
            throw new AnnotationRequest.InvalidException("The request", "it is not Unicode. Send JSON as UTF-8");
        }
        List<AnnotationRequest> requests = new ArrayList<>();
        for (JsonNode object : json.isArray() ? json : List.of(json)) {
            String where = json.isArray() ? "Annotation " + (requests.size() + 1) : "";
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
            requests.add(AnnotationRequest.of(where, fields));
        }
        return requests;
    }
}

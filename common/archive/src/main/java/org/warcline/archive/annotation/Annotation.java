package org.warcline.archive.annotation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.Versioned;

/** What a curator has said of one thing. */
public record Annotation(About about, String at, SortedMap<String, List<String>> terms) {
    /** The block of its metadata record. {@code about} is not in the context, so it makes no triples. */
    byte[] toJsonLd() {
        ObjectNode json = Json.MAPPER.createObjectNode();
        ObjectNode context = json.putObject("@context").put("dc", Term.NAMESPACE);
        json.put("@id", about.iri()).put("formatVersion", Versioned.VERSION).putPOJO("about", about);
        terms.forEach((label, values) -> {
            ObjectNode definition = context.putObject(label).put("@id", "dc:" + label);
            if (Term.named(label).orElseThrow().isRelation()) {
                definition.put("@type", "@id");
            }
            json.putPOJO(label, values);
        });
        return Json.compact(json);
    }

    static Annotation fromJsonLd(byte[] block, String at) throws IOException {
        Optional<NewerFormatException> newer = NewerFormatException.of(block);
        if (newer.isPresent()) {
            throw newer.get();
        }
        JsonNode json = Json.MAPPER.readTree(block);
        SortedMap<String, List<String>> terms = new TreeMap<>();
        for (Term term : Term.values()) {
            if (json.has(term.label())) {
                terms.put(
                        term.label(),
                        json.get(term.label())
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList());
            }
        }
        return new Annotation(Json.MAPPER.treeToValue(json.path("about"), About.class), at, terms);
    }
}

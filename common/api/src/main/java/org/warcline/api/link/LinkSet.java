package org.warcline.api.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.warcline.archive.json.Json;
import org.warcline.warc.url.BaseUrl;

/** The two forms of a link set (RFC 9264). Every link has an anchor. */
public final class LinkSet {
    public static final String TEXT = "application/linkset";
    public static final String JSON = "application/linkset+json";

    private LinkSet() {}

    public static byte[] text(List<Link> links) {
        return (links.stream().map(Link::toString).collect(Collectors.joining(",\n")) + "\n").getBytes(UTF_8);
    }

    public static byte[] json(List<Link> links) {
        Map<String, ObjectNode> contexts = new LinkedHashMap<>();
        for (Link link : links) {
            ObjectNode target = contexts.computeIfAbsent(
                            requireNonNull(link.anchor()),
                            anchor -> Json.MAPPER.createObjectNode().put("anchor", anchor))
                    .withArrayProperty(link.rel())
                    .addObject()
                    .put("href", link.href());
            Optional.ofNullable(link.type()).ifPresent(type -> target.put("type", type));
            Optional.ofNullable(link.profile())
                    .ifPresent(profile -> target.putArray("profile").add(profile));
        }
        return Json.compact(Map.of("linkset", contexts.values()));
    }

    /** In either form. */
    public static List<Link> parse(String text, String base) throws IOException {
        if (!text.stripLeading().startsWith("{")) {
            return Link.parse(text, base);
        }
        BaseUrl url = new BaseUrl(base);
        List<Link> links = new ArrayList<>();
        for (JsonNode context : Json.MAPPER.readTree(text).path("linkset")) {
            for (Map.Entry<String, JsonNode> relation : context.properties()) {
                for (JsonNode target : relation.getValue()) {
                    links.add(new Link(
                            url.resolve(context.path("anchor").asText()),
                            Ascii.toLowerCase(relation.getKey()),
                            url.resolve(target.path("href").asText()),
                            target.path("type").textValue(),
                            target.path("profile").path(0).textValue()));
                }
            }
        }
        return links;
    }
}

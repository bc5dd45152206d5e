package org.warcline.system.compatibility.answers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Ascii;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.w3c.dom.NamedNodeMap;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.fixture.Markup;
import org.warcline.warc.fixture.Octs;

/** Turns a body into a tree that {@link Subset} can compare, and a person can read. */
final class Bodies {
    private static final int LONGEST_LINE = 400;

    private Bodies() {}

    /** @param type its media type, or nothing for a command's output */
    static JsonNode of(String type, String body) throws IOException {
        String text = new String(Octs.bytes(body), UTF_8);
        if (body.isEmpty()) {
            return TextNode.valueOf("");
        } else if (type.contains("json") && !type.contains("ndjson")) {
            JsonNode json = Pin.JSON.readTree(text);
            return json.has("openapi") ? Subset.atLeast(routes(json)) : json;
        } else if (type.contains("xml")) {
            Markup root = Markup.of(body);
            return Pin.JSON
                    .createObjectNode()
                    .put("xmlns", root.element().getNamespaceURI())
                    .set(root.name(), tree(root));
        } else if (type.contains("link")) {
            return links(text);
        } else if (text.startsWith("# HELP")) {
            return metrics(text);
        } else if (body.startsWith("PK")) {
            return Subset.atLeast(Octs.unzip(body).keySet());
        } else if (body.startsWith("\u001f\u008b")) {
            return records(body);
        } else if (text.contains("\ufffd") || (text.lines().count() == 1 && text.length() > LONGEST_LINE)) {
            return TextNode.valueOf(body.length() + " bytes with the SHA-256 " + Octs.hex("SHA-256", body));
        }
        return Pin.JSON.valueToTree(text.lines().toList());
    }

    /** Those of the facts that a reader would see. */
    static JsonNode shown(String type, String body, List<String> facts) {
        String text = new String(Octs.bytes(body), UTF_8);
        String seen = type.contains("html") ? Jsoup.parse(text).text() : text;
        return Pin.JSON.valueToTree(facts.stream().filter(seen::contains).toList());
    }

    static JsonNode links(String text) {
        return Subset.atLeast(Stream.of(text.strip().split(",\\s*(?=<)"))
                .map(link -> link.replaceAll("\\s+", " "))
                .toList());
    }

    /** Each as its method and its path. */
    private static List<String> routes(JsonNode openApi) {
        return openApi.get("paths").properties().stream()
                .flatMap(path -> path.getValue().properties().stream()
                        .map(method -> Ascii.toUpperCase(method.getKey()) + " " + path.getKey()))
                .toList();
    }

    /** Each metric with its type, and each of our own series with its labels. */
    private static JsonNode metrics(String text) {
        return Subset.atLeast(text.lines()
                .filter(line -> line.startsWith("# TYPE ") || line.matches("warcline_\\w+\\{.*"))
                .map(line -> line.replaceAll("^# TYPE |(?<=}) .*", ""))
                .toList());
    }

    private static JsonNode records(String warc) throws IOException {
        List<String> records = new ArrayList<>();
        try (WarcReader reader = new WarcReader(new ByteArrayInputStream(Octs.bytes(warc)))) {
            for (WarcRecord record : reader) {
                String url = record.headers().first("WARC-Target-URI").orElse("");
                boolean isCapture = Set.of("response", "revisit").contains(record.type());
                String hash =
                        Octs.hex("SHA-256", Octs.text(record.body().stream().readAllBytes()));
                records.add((record.type() + " " + url + (isCapture ? " " + record.date() + " " + hash : "")).strip());
            }
        }
        return Subset.atLeast(records);
    }

    private static JsonNode tree(Markup element) {
        ObjectNode node = Pin.JSON.createObjectNode();
        NamedNodeMap attributes = element.element().getAttributes();
        IntStream.range(0, attributes.getLength())
                .mapToObj(attributes::item)
                .filter(attribute -> !attribute.getNodeName().startsWith("xmlns"))
                .forEach(attribute -> node.put(attribute.getLocalName(), attribute.getNodeValue()));
        if (element.children().isEmpty() && !element.text().isEmpty()) {
            return node.isEmpty() ? TextNode.valueOf(element.text()) : node.put("text", element.text());
        }
        // A child is always in a list, since a later build may add another of its name.
        element.children().stream()
                .map(Markup::name)
                .distinct()
                .forEach(name -> node.set(
                        name,
                        Subset.atLeast(element.children(name).stream()
                                .map(Bodies::tree)
                                .toList())));
        return node;
    }
}

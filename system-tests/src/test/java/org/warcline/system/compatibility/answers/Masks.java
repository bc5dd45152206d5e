package org.warcline.system.compatibility.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.warcline.system.compatibility.release.Crawls;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.warc.fixture.Octs;

/** Replaces with a name in braces whatever differs from one run to the next, or is only wording. */
final class Masks {
    private static final Pattern TIME_OR_UUID = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d)(\\.\\d+)?Z|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** Prose, measurements, and two policies that a later build may tighten. */
    private static final Set<String> ALWAYS_VARY =
            Set.of("message", "cause", "remedy", "seconds", "lag", "policy", "unpurged", "content-security-policy");

    private final Map<String, String> names = new LinkedHashMap<>();
    private final String stored;

    Masks(Pin pin, Path folder, String server) throws IOException {
        names.put("{server}", server);
        names.put("{folder}", folder.toString());
        StringBuilder all = new StringBuilder();
        pin.contents().forEach((path, content) -> {
            if (path.startsWith("inputs/")) {
                names.put("{" + path.replaceAll("inputs/|\\..*", "") + "}", Octs.hex("SHA-256", content));
            }
            all.append(Crawls.readable(content));
        });
        stored = all.toString();
    }

    /** Puts the real values in a question. */
    String fill(String text) {
        String filled = text;
        for (Map.Entry<String, String> name : names.entrySet()) {
            filled = filled.replace(name.getKey(), name.getValue());
        }
        return filled;
    }

    /**
     * @param varies fields of which only the type counts
     * @param omits fields that a build need not have
     */
    JsonNode apply(JsonNode value, Set<String> varies, Set<String> omits) {
        if (value.isArray()) {
            ArrayNode masked = Pin.JSON.createArrayNode();
            value.forEach(item -> masked.add(apply(item, varies, omits)));
            return masked;
        }
        if (!value.isObject()) {
            return value.isTextual() ? TextNode.valueOf(apply(value.asText())) : value;
        }
        // The bytes of a file that is written in this run depend on the time and on the compressor.
        boolean newFile = value.has("path")
                && value.has("sha256")
                && !stored.contains(value.get("sha256").asText());
        ObjectNode masked = Pin.JSON.createObjectNode();
        for (Map.Entry<String, JsonNode> field : value.properties()) {
            String name = field.getKey();
            if (!omits.contains(name)) {
                boolean typeOnly = varies.contains(name)
                        || ALWAYS_VARY.contains(name)
                        || (newFile && (name.equals("size") || name.equals("sha256")));
                masked.set(name, typeOnly ? typeOf(field.getValue()) : apply(field.getValue(), varies, omits));
            }
        }
        return masked;
    }

    private static JsonNode typeOf(JsonNode value) {
        if (!value.isObject()) {
            return TextNode.valueOf("{" + Ascii.toLowerCase(value.getNodeType().name()) + "}");
        }
        ObjectNode types = Pin.JSON.createObjectNode();
        value.properties().forEach(field -> types.set(field.getKey(), typeOf(field.getValue())));
        return types;
    }

    /** Times, UUIDs and hashes that the release's archive holds are the same in every run, and stay. */
    private String apply(String text) {
        String masked = text;
        for (Map.Entry<String, String> name : names.entrySet()) {
            masked = masked.replace(name.getValue(), name.getKey());
        }
        masked = Pattern.compile("(?<=/records-\\d-)\\p{XDigit}{16}")
                .matcher(masked)
                .replaceAll(hash -> stored.contains(hash.group()) ? hash.group() : "{hash}");
        return TIME_OR_UUID.matcher(masked).replaceAll(found -> {
            boolean time = found.group(1) != null;
            return stored.contains(found.group(time ? 1 : 0)) ? found.group() : time ? "{time}" : "{uuid}";
        });
    }
}

package org.warcline.system.compatibility.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.warcline.system.compatibility.release.Pin;

/** Compares what a build gives with what a release gave. The build may give more. */
public final class Subset {
    /** As the last item of a recorded list, it says that the list may have other items too, and in any order. */
    public static final String MORE = "...";

    private Subset() {}

    /** A list that a later build may add to. */
    public static ArrayNode atLeast(Collection<?> items) {
        return Pin.JSON.<ArrayNode>valueToTree(items).add(MORE);
    }

    /** The value, in which a later build may add to every list. */
    static JsonNode opened(JsonNode value) {
        value.forEach(Subset::opened);
        return value instanceof ArrayNode list ? list.add(MORE) : value;
    }

    /** One line for each thing that is missing or has changed. */
    public static List<String> differences(String where, JsonNode recorded, JsonNode given) {
        List<String> found = new ArrayList<>();
        if (recorded.isObject() && given.isObject()) {
            recorded.properties()
                    .forEach(field -> found.addAll(
                            differences(where + "/" + field.getKey(), field.getValue(), given.path(field.getKey()))));
        } else if (given.isArray()
                && recorded.path(recorded.size() - 1).asText().equals(MORE)) {
            for (int i = 0; i < recorded.size() - 1; i++) {
                JsonNode item = recorded.get(i);
                if (Streams.stream(given)
                        .noneMatch(other -> differences("", item, other).isEmpty())) {
                    found.add(where + " lacks " + brief(item));
                }
            }
        } else if (recorded.isArray() && given.isArray() && recorded.size() == given.size()) {
            for (int i = 0; i < recorded.size(); i++) {
                found.addAll(differences(where + "/" + i, recorded.get(i), given.get(i)));
            }
        } else if (!recorded.toString().equals(given.toString()) && !standsFor(recorded, given)) {
            found.add(
                    where + " was " + brief(recorded) + ", and is " + (given.isMissingNode() ? "gone" : brief(given)));
        }
        return found;
    }

    /** A new log entry has the time of the one before, if the clock is behind that. So no mask has replaced it. */
    private static boolean standsFor(JsonNode recorded, JsonNode given) {
        return recorded.asText().equals("{time}") && given.asText().matches("[\\d-]{10}T[\\d:]{8}Z");
    }

    private static String brief(JsonNode value) {
        return Ascii.truncate(value.toString(), 600, "...");
    }
}

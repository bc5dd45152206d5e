package org.warcline.convert.policy;

import com.google.common.base.Ascii;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.warcline.platform.settings.loading.SettingsException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** A mapping in a policy file. Its errors name the file and the line. */
final class PolicyMapping {
    private final String file;
    private final Node mapping;
    private final Map<String, Node> values = new HashMap<>();

    PolicyMapping(String file, Node mapping, List<String> known) {
        this.file = file;
        this.mapping = mapping;
        if (!(mapping instanceof MappingNode entries)) {
            throw wrong(
                    mapping, "expected lines of the form \"name: value\", with the names " + String.join(", ", known));
        }
        for (NodeTuple entry : entries.getValue()) {
            String name = Ascii.toLowerCase(scalar(entry.getKeyNode())).strip().replace('_', '-');
            if (!known.contains(name)) {
                throw wrong(
                        entry.getKeyNode(),
                        "\"%s\" means nothing here. Use %s".formatted(name, String.join(", ", known)));
            }
            if (values.put(name, entry.getValueNode()) != null) {
                throw wrong(
                        entry.getKeyNode(),
                        name + " is set twice. Remove one, or begin the next rule with \"- name:\"");
            }
        }
        values.values()
                .removeIf(value -> value instanceof ScalarNode scalar
                        && scalar.isPlain()
                        && scalar.getValue().isEmpty());
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    boolean isList(String name) {
        return values.get(name) instanceof SequenceNode;
    }

    /** Empty if the field is absent. {@code expected} says what the reading takes. */
    <T> Optional<T> value(String name, Function<String, Optional<T>> reading, String expected) {
        return Optional.ofNullable(values.get(name)).map(node -> read(name, node, reading, expected));
    }

    /** One value, or a list. */
    <T> List<T> values(String name, Function<String, Optional<T>> reading, String expected) {
        return nodes(name).stream()
                .map(node -> read(name, node, reading, expected))
                .toList();
    }

    /** Exactly as they were typed. */
    List<String> texts(String name) {
        return nodes(name).stream().map(this::scalar).toList();
    }

    List<Node> nodes(String name) {
        Node node = values.get(name);
        return node instanceof SequenceNode list ? list.getValue() : node == null ? List.of() : List.of(node);
    }

    private <T> T read(String name, Node node, Function<String, Optional<T>> reading, String expected) {
        String text = scalar(node).strip();
        return reading.apply(text)
                .orElseThrow(() -> wrong(node, "%s is \"%s\", but must be %s".formatted(name, text, expected)));
    }

    private String scalar(Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw wrong(node, "expected one value. Put it in quotes if it has braces, as \"{input}\" does");
    }

    SettingsException wrong(String name, String problem) {
        return wrong(values.getOrDefault(name, mapping), problem);
    }

    private SettingsException wrong(Node node, String problem) {
        return new SettingsException(
                "%s, line %d: %s.".formatted(file, node.getStartMark().getLine() + 1, problem));
    }
}

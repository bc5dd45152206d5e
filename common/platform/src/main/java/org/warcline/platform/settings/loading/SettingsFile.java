package org.warcline.platform.settings.loading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads warcline.yml. */
final class SettingsFile {
    private SettingsFile() {}

    static Map<SettingName, SettingValue> read(Path file) {
        Map<SettingName, SettingValue> found = new HashMap<>();
        Node root = Files.exists(file) ? YamlFile.parse(file.toString(), UserFile.read(file)) : null;
        if (root != null) {
            collect(file, "", root, found);
        }
        return found;
    }

    private static void collect(Path file, String key, Node node, Map<SettingName, SettingValue> found) {
        String where = file + ", line " + (node.getStartMark().getLine() + 1);
        if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                String name = entry.getKeyNode() instanceof ScalarNode scalar ? scalar.getValue() : "?";
                collect(file, key.isEmpty() ? name : key + "." + name, entry.getValueNode(), found);
            }
        } else if (!node.getTag().equals(Tag.NULL)) {
            if (key.isEmpty()) {
                throw notOneValue(where);
            }
            SettingName name = SettingName.of(key, where);
            String text = name.definition().valueType() == List.class ? lines(node, where) : text(node, where);
            if (found.put(name, new SettingValue(name, text, where)) != null) {
                throw new SettingsException("%s: %s is set twice. Remove one.".formatted(where, name));
            }
        }
    }

    private static String lines(Node node, String where) {
        return (node instanceof SequenceNode list ? list.getValue() : List.of(node))
                .stream().map(item -> text(item, where) + "\n").collect(Collectors.joining());
    }

    private static String text(Node node, String where) {
        if (node instanceof ScalarNode value) {
            return value.getValue();
        }
        throw notOneValue(where);
    }

    private static SettingsException notOneValue(String where) {
        return new SettingsException(
                where
                        + ": expected a setting and one value, written as \"name: value\". Put a value in quotes if it has a colon and a space.");
    }
}

package org.warcline.service.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads warcline.yml. */
final class SettingsFile {
    private SettingsFile() {}

    static Map<Setting, Settings.Given> read(Path file) {
        Map<Setting, Settings.Given> found = new EnumMap<>(Setting.class);
        Node root = Files.exists(file) ? TypedText.yaml(file.toString(), TypedText.read(file)) : null;
        if (root != null) {
            collect(file, "", root, found);
        }
        return found;
    }

    private static void collect(Path file, String key, Node node, Map<Setting, Settings.Given> found) {
        String where = file + ", line " + (node.getStartMark().getLine() + 1);
        if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                String name = entry.getKeyNode() instanceof ScalarNode scalar ? scalar.getValue() : "?";
                collect(file, key.isEmpty() ? name : key + "." + name, entry.getValueNode(), found);
            }
        } else if (!node.getTag().equals(Tag.NULL)) {
            if (key.isEmpty() || !(node instanceof ScalarNode value)) {
                throw new SettingsException(where + ": expected a setting and one value, written as \"name: value\".");
            }
            Setting setting = Setting.named(key, where);
            if (found.put(setting, new Settings.Given(value.getValue(), where)) != null) {
                throw new SettingsException("%s: %s is set twice. Remove one.".formatted(where, setting.key()));
            }
        }
    }
}

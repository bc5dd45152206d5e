package org.warcline.service.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.warcline.archive.Failures;
import org.warcline.warc.record.Octets;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads warcline.yml. Values stay the text that was typed, so that YAML's guesses at types change nothing. */
final class SettingsFile {
    private SettingsFile() {}

    static Map<Setting, Settings.Given> read(Path file) {
        Map<Setting, Settings.Given> found = new EnumMap<>(Setting.class);
        if (!Files.exists(file)) {
            return found;
        }
        try {
            Node root = new Yaml().compose(new StringReader(text(Files.readAllBytes(file))));
            if (root != null) {
                collect(file, "", root, found);
            }
            return found;
        } catch (MarkedYAMLException e) {
            throw new SettingsException("%s, line %d: %s. Write each setting as \"name: value\", indented with spaces."
                    .formatted(
                            file,
                            e.getProblemMark().getLine() + 1,
                            e.getProblem().replaceAll("\\s+", " ")));
        } catch (IOException | YAMLException e) {
            throw new SettingsException(
                    "%s cannot be read: %s. Save it as UTF-8 text.".formatted(file, Failures.describe(e)));
        }
    }

    /** As editors save it: UTF-8, UTF-16 with its mark, or a Windows code page. */
    private static String text(byte[] bytes) {
        String octets = new String(bytes, ISO_8859_1);
        if (octets.startsWith("\u00ff\u00fe") || octets.startsWith("\u00fe\u00ff")) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        return Octets.utf8(octets)
                .orElseGet(() -> new String(bytes, Charset.forName("windows-1252")))
                .replace('\u00a0', ' ');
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

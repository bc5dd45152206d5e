package org.warcline.platform.settings.loading;

import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.platform.text.DecodedText;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;

/** Parses the YAML of the settings and of the conversion policy. */
public final class YamlFile {
    private YamlFile() {}

    /**
     * The nodes of a YAML file, or null if it has none. Values stay the text that was typed, so that YAML's guesses at
     * types change nothing.
     */
    public static @Nullable Node parse(String name, byte[] bytes) {
        try {
            return new Yaml()
                    .compose(new StringReader(DecodedText.of(bytes, null).text().replace('\u00a0', ' ')));
        } catch (DecodedText.EncodingException e) {
            throw new SettingsException("%s %s. Save it as UTF-8 text.".formatted(name, e.getMessage()));
        } catch (MarkedYAMLException e) {
            throw new SettingsException("%s, line %d: %s. Write each setting as \"name: value\", indented with spaces."
                    .formatted(
                            name,
                            e.getProblemMark().getLine() + 1,
                            e.getProblem().replaceAll("\\s+", " ")));
        } catch (YAMLException e) {
            throw new SettingsException(
                    "%s cannot be read: %s. Save it as UTF-8 text.".formatted(name, Failures.describe(e)));
        }
    }
}

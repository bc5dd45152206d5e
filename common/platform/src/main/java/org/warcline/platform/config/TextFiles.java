package org.warcline.platform.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.record.Octets;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;

/** Reads the files that people write, as their editors and spreadsheets save them. */
public final class TextFiles {
    private TextFiles() {}

    /** From UTF-8 or UTF-16 with or without a mark, or else the Windows code page. */
    public static String decode(byte[] bytes) {
        String octets = new String(bytes, ISO_8859_1);
        String text;
        if (octets.startsWith("\u00ff\u00fe") || octets.startsWith("\u00fe\u00ff") || octets.startsWith("\0")) {
            text = new String(bytes, StandardCharsets.UTF_16);
        } else if (octets.startsWith("\0", 1)) {
            text = new String(bytes, StandardCharsets.UTF_16LE);
        } else {
            text = Octets.utf8(octets).orElseGet(() -> new String(bytes, Charset.forName("windows-1252")));
        }
        return CharMatcher.is('\ufeff').trimLeadingFrom(text);
    }

    /**
     * The nodes of a YAML file, or null if it has none. Values stay the text that was typed, so that YAML's guesses at
     * types change nothing.
     */
    public static @Nullable Node yaml(String name, byte[] bytes) {
        try {
            return new Yaml().compose(new StringReader(decode(bytes).replace('\u00a0', ' ')));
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

    /** The lines of a list, without the blanks around them. */
    public static List<String> lines(Path file) {
        return lines(read(file));
    }

    private static List<String> lines(byte[] bytes) {
        return decode(bytes)
                .lines()
                .map(CharMatcher.whitespace().or(CharMatcher.anyOf("\ufeff\u200b\u001a"))::trimFrom)
                .toList();
    }

    /**
     * One on each line, perhaps in the quotes or with the empty cells that a spreadsheet adds. A line that begins with
     * # is a comment.
     */
    public static List<String> urls(byte[] bytes) {
        return lines(bytes).stream()
                .map(line -> line.replaceFirst("[,;\t]+$", ""))
                .map(line -> line.length() > 1 && line.startsWith("\"") && line.endsWith("\"")
                        ? line.substring(1, line.length() - 1)
                                .replace("\"\"", "\"")
                                .strip()
                        : line)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }

    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new SettingsException("%s cannot be read: %s. Check the path."
                    .formatted(file, Failures.describe(e).replace(file + ": ", "")));
        }
    }
}

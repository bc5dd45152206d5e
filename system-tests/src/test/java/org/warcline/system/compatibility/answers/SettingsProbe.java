package org.warcline.system.compatibility.answers;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.fixture.Run;
import org.yaml.snakeyaml.Yaml;

/** Finds out what a build makes of settings, by a command that reads them all and starts nothing. */
public record SettingsProbe(Build build, Path data) {
    /** No setting that has a type takes this. */
    public static final String NONSENSE = "not valid";

    public Run withFile(Map<String, String> settings) throws IOException {
        Path file = Files.writeString(data.resolve("warcline.yml"), new Yaml().dump(settings));
        try {
            return withVariables(Map.of());
        } finally {
            Files.delete(file);
        }
    }

    public Run withVariables(Map<String, String> settings) throws IOException {
        Map<String, String> environment = new HashMap<>();
        settings.forEach((name, value) -> environment.put(variable(name), value));
        return build.runWith(environment, "block", "--list", "--collection", "harbour", "--data", data);
    }

    /** Whether the command was refused as wrong usage, with the name of this setting. */
    public static boolean blames(Run run, String setting) {
        return run.exit() == 2 && (run.err().contains(setting) || run.err().contains(variable(setting)));
    }

    private static String variable(String setting) {
        return "WARCLINE_" + Ascii.toUpperCase(setting).replaceAll("[.-]", "_");
    }

    /** The default of each setting, as the tables in the manual give it. Release 0.1.0 has them on another page. */
    public Map<String, String> documentedDefaults() throws IOException {
        Path page = build.home().resolve("docs/reference/settings.md");
        String manual =
                Files.readString(Files.exists(page) ? page : build.home().resolve("docs/operations.md"));
        Map<String, String> defaults = new LinkedHashMap<>();
        Splitter.on("| Setting | Default |")
                .splitToStream(manual)
                .skip(1)
                .flatMap(table -> table.lines().skip(2).takeWhile(line -> line.startsWith("|")))
                .map(line -> line.replace("`", "").split("\\|"))
                .forEach(cells -> {
                    String[] names = cells[1].strip().split(", ");
                    String[] values = cells[2].strip().split(", ");
                    for (int i = 0; i < names.length; i++) {
                        defaults.put(names[i], values.length == names.length ? values[i] : cells[2].strip());
                    }
                });
        return defaults;
    }
}

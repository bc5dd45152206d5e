package org.warcline.system.manual;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.warcline.platform.settings.loading.SettingDefinition;
import org.warcline.platform.settings.value.WhenUnset;
import org.warcline.warc.fixture.Project;

/** Writes the reference of settings from the records that declare them, and from the Javadoc of those records. */
final class SettingsPage {
    private static final String GENERAL = "General";
    private static final String INTRODUCTION = """
            # Settings

            This page lists every setting. [Change a setting](../how-to/operate/configure.md) explains where to put one, and how
            to write sizes, times and lists. `NAME` stands for the name of a collection, unless the table says otherwise.
            """;

    private SettingsPage() {}

    static String text() throws IOException {
        Map<String, List<SettingDefinition>> sections = SettingDefinition.ALL.stream()
                .collect(Collectors.groupingBy(SettingsPage::section, LinkedHashMap::new, Collectors.toList()));
        StringBuilder page = new StringBuilder(INTRODUCTION);
        for (Map.Entry<String, List<SettingDefinition>> section : sections.entrySet()) {
            page.append("\n## ").append(section.getKey()).append("\n\n");
            if (!section.getKey().equals(GENERAL)) {
                page.append(javadoc(section.getValue().get(0).group()).get(0)).append("\n\n");
            }
            page.append("| Setting | Default | Meaning |\n|---|---|---|\n");
            for (SettingDefinition setting : section.getValue()) {
                page.append("| `%s` | %s | %s |\n".formatted(setting.label(), defaultOf(setting), meaning(setting)));
            }
        }
        return page.toString();
    }

    private static String section(SettingDefinition setting) {
        int dot = setting.key().indexOf('.');
        return dot < 0 ? GENERAL : setting.key().substring(0, dot);
    }

    private static String defaultOf(SettingDefinition setting) {
        return setting.defaultText()
                .map(text -> "`" + text + "`")
                .or(() -> Optional.ofNullable(setting.component().getAnnotation(WhenUnset.class))
                        .map(WhenUnset::value))
                .orElse("none");
    }

    private static String meaning(SettingDefinition setting) throws IOException {
        String start = setting.component().getName() + " ";
        return javadoc(setting.group()).stream()
                .skip(1)
                .filter(tag -> tag.startsWith(start))
                .map(tag -> tag.substring(start.length()))
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError("The setting " + setting.label() + " has no @param in its Javadoc."));
    }

    /** The description of a record and then each of its parameter tags, as Markdown. */
    private static List<String> javadoc(Class<?> group) throws IOException {
        String source = Files.readString(Project.ROOT
                .resolve("common/platform/src/main/java")
                .resolve(group.getNestHost().getName().replace('.', '/') + ".java"));
        int start = source.lastIndexOf("/**", source.indexOf("record " + group.getSimpleName() + "("));
        String comment = source.substring(start + "/**".length(), source.indexOf("*/", start))
                .replaceAll("(\n *\\*? *)+", " ")
                .replaceAll("\\{@code ([^}]*)}", "`$1`")
                .replaceAll("</?code>", "`");
        return Splitter.on("@param").trimResults().splitToList(comment);
    }
}

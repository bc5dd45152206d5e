package org.warcline.system.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.warcline.warc.fixture.Project;

/** Fails when the code has changed and the manual's reference has not. */
class ReferenceTest {
    private static final String REWRITE = "manual.rewrite";
    private static final String NOTICE =
            "<!-- Generated from the code. docs/contributing.md says how to write it again. -->\n\n";

    @Test
    void thePageOfSettingsIsCurrent() throws IOException {
        assertCurrent("docs/reference/settings.md", SettingsPage.text());
    }

    @Test
    void thePageOfCommandsIsCurrent() throws IOException {
        assertCurrent("docs/reference/commands.md", CommandsPage.text());
    }

    @Test
    void everyAlertOfTheChartHasAdvice() throws IOException {
        List<String> alerts = Pattern.compile("alert: (\\w+)")
                .matcher(Files.readString(Project.ROOT.resolve("helm/warcline/files/alerts.yaml")))
                .results()
                .map(found -> "| `" + found.group(1) + "` |")
                .toList();
        assertThat(Files.readString(Project.ROOT.resolve("docs/how-to/operate/monitor.md")))
                .contains(alerts);
    }

    private static void assertCurrent(String page, String generated) throws IOException {
        Path file = Project.ROOT.resolve(page);
        if (Boolean.getBoolean(REWRITE)) {
            Files.writeString(file, NOTICE + generated);
        }
        assertThat(file)
                .as("%s is stale. Run this test with -D%s=true, and commit the page.", page, REWRITE)
                .usingCharset(UTF_8)
                .hasContent(NOTICE + generated);
    }
}

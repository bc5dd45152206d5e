package org.warcline.platform.logging;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.archive.json.Json;

class SecretHidingLayoutTest {
    @Test
    void anEventIsOneLineWithoutItsSecrets() throws IOException {
        String secret = "pass\"word-1";
        LoggingEvent event = new LoggingEvent(
                "",
                new LoggerContext().getLogger("a.Library"),
                Level.WARN,
                "a\nname {}",
                new IOException("bad " + secret),
                new Object[] {secret});
        String json = new SecretHidingLayout(SecretHidingLayout.Form.JSON, List.of(secret)).doLayout(event);
        assertThat(json).hasLineCount(1).doesNotContain("word-1");
        assertThat(Json.MAPPER.readTree(json).get("message").asText()).isEqualTo("a\nname [hidden]");
        assertThat(new SecretHidingLayout(SecretHidingLayout.Form.TEXT, List.of(secret)).doLayout(event))
                .contains("Library: a%0Aname [hidden]", "bad [hidden]");
    }
}

package org.warcline.platform.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir
    Path data;

    private Settings load(String yaml, Charset charset) throws IOException {
        Files.writeString(data.resolve("warcline.yml"), yaml, charset);
        return Settings.load(Map.of(Setting.DATA, data.toString()), Map.of());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dedupe:\n  min-payload-size: 2048\n",
                "\ufeff# café\r\ndedupe:\r\n  min-payload-size: 2 KiB\r\n",
                "dedupe.min_payload_size: '2KiB'"
            })
    void readsAFileHoweverItWasSaved(String yaml) throws IOException {
        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16)) {
            assertThat(load(yaml, charset).size(Setting.MIN_PAYLOAD_SIZE)).isEqualTo(2048);
        }
    }

    @Test
    void aTokenStaysTheTextThatWasTyped() throws IOException {
        assertThat(load("tokens:\n  write: 0123\n", UTF_8).text(Setting.WRITE_TOKEN))
                .isEqualTo("0123");
    }

    @Test
    void argumentsBeatTheEnvironmentWhichBeatsTheFile() throws IOException {
        Files.writeString(data.resolve("warcline.yml"), "port: 1\nkafka.partitions: 1\nwork: w");

        Settings settings = Settings.parse(
                List.of("--data=" + data, "--port=3"), Map.of("WARCLINE_PORT", "2", "WARCLINE_KAFKA_PARTITIONS", "2"));

        assertThat(settings)
                .extracting(Settings::port, Settings::partitions, Settings::work)
                .containsExactly(3, 2, data.resolve("w"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            port: 1~prot: 2 | line 2: there is no setting "prot"
            port: many | line 1: port is "many", but must be a whole number
            dedupe.min-payload-size: 1.024 | must be a size such as
            port: 1~port: 2 | line 2: port is set twice
            port: [1 | line 1
            host: 0.0.0.0 | tokens.write is not set
            tokens.read: r | tokens.write is not set
            """)
    void saysWhatIsWrongAndWhere(String yaml, String message) {
        assertThatThrownBy(() -> load(yaml.replace('~', '\n'), UTF_8))
                .isInstanceOf(SettingsException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFamilyHasMembersFromTheFileAndTheEnvironment() throws IOException {
        Files.writeString(data.resolve("warcline.yml"), "watch.folders:\n  my_news: [/a, \"/b, c\"]\n  art: /d, e\n");
        Settings settings = Settings.parse(
                List.of("--data=" + data),
                Map.of("WARCLINE_WATCH_FOLDERS_MAPS", "/f,/g", "WARCLINE_KAFKA_CLIENT_SSL_KEY_PASSWORD", "secret"));
        assertThat(Maps.transformValues(settings.members(Setting.WATCH_FOLDERS), Settings::items))
                .isEqualTo(Map.of(
                        "my_news", List.of("/a", "/b, c"), "art", List.of("/d, e"), "maps", List.of("/f", "/g")));
        assertThat(KafkaSettings.cluster(settings).client()).containsEntry("ssl.key.password", "secret");
        assertThat(settings.secrets()).containsExactly("secret");
    }
}

package org.warcline.platform.settings.loading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.value.Secret;

class SettingsTest {

    @TempDir
    Path data;

    private Settings load(String yaml, Charset charset) throws IOException {
        Files.writeString(data.resolve("warcline.yml"), yaml, charset);
        return LoadedSettings.load(Map.of("data", data.toString()), Map.of()).settings();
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
            assertThat(load(yaml, charset).dedupe().minPayloadSize()).isEqualTo(2048);
        }
    }

    @Test
    void aTokenStaysTheTextThatWasTyped() throws IOException {
        assertThat(load("tokens:\n  write: 0123\n", UTF_8).tokens().write().text())
                .isEqualTo("0123");
    }

    @Test
    void aDollarSignIsNoPlaceholder() throws IOException {
        Settings settings = load("tokens.write: a${port}b\nsync.tokens.news: ${random.uuid}\ns3.region: ${x}", UTF_8);

        assertThat(settings.tokens().write().text()).isEqualTo("a${port}b");
        assertThat(settings.sync().token("news")).contains(new Secret("${random.uuid}"));
        assertThat(settings.s3().region()).isEqualTo("${x}");
        assertThat(settings.toString()).doesNotContain("a${port}b", "random.uuid");
    }

    @Test
    void anOptionalSettingThatIsEmptyIsNotSet() throws IOException {
        Settings settings = load("public-url: ''\nconvert.workers: ''\nwork: ''\nfixity.interval: off", UTF_8);

        assertThat(settings.publicUrl()).isEmpty();
        assertThat(settings.convert().workers()).isNull();
        assertThat(settings.work()).isEqualTo(data.resolve("work"));
        assertThat(settings.fixity().interval().duration()).isEmpty();
    }

    @Test
    void argumentsBeatTheEnvironmentWhichBeatsTheFile() throws IOException {
        Files.writeString(data.resolve("warcline.yml"), "port: 1\nkafka.partitions: 1\nwork: w\nconvert.policy: p.yml");
        Settings settings = LoadedSettings.parse(
                        List.of("--data=" + data, "--port=3"),
                        Map.of("WARCLINE_PORT", "2", "WARCLINE_KAFKA_PARTITIONS", "2"))
                .settings();

        assertThat(settings.port()).isEqualTo(3);
        assertThat(settings.kafka().partitions()).isEqualTo(2);
        assertThat(settings.work()).isEqualTo(data.resolve("w"));
        assertThat(settings.convert().policy()).contains(data.resolve("p.yml"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            port: 1~prot: 2 | line 2: there is no setting "prot"
            port: many | line 1: port is "many", but must be a whole number
            port: 70000 | line 1: port is "70000", but must be a whole number from 0 to 65535
            kafka.partitions: 0 | kafka.partitions is "0", but must be a whole number from 1 to 10000
            convert.workers: few | convert.workers is "few", but must be a whole number from 1 to 256
            log.format: xml | log.format is "xml", but must be text or json
            signposting.identifier: urn:x | but must be a URI with {id} in it
            fixity.rate: 10 | but must be 1 kB or more
            fixity.interval: often | or off
            dedupe.min-payload-size: 1.024 | must be a size such as
            watch.remove-after.news: soon | line 1: watch.remove-after.news is "soon", but must be a time
            sync.sources.news: ftp://example.org | sync.sources.news must be an HTTP or HTTPS URL
            watch.folders.my news: /a | must end in a collection's name
            public-url: https://me:secret@example.org | line 1: public-url must be a URL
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
        LoadedSettings loaded = LoadedSettings.parse(
                List.of("--data=" + data),
                Map.of("WARCLINE_WATCH_FOLDERS_MAPS", "/f,/g", "WARCLINE_KAFKA_CLIENT_SSL_KEY_PASSWORD", "secret"));

        assertThat(loaded.settings().watch().folders())
                .isEqualTo(Map.of(
                        "my_news", List.of("/a", "/b, c"), "art", List.of("/d, e"), "maps", List.of("/f", "/g")));
        assertThat(KafkaClusterConfig.of(loaded.settings().kafka()).client())
                .containsEntry("ssl.key.password", "secret");
        assertThat(loaded.secrets()).containsExactly("secret");
    }
}

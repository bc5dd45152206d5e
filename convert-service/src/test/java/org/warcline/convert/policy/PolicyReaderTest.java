package org.warcline.convert.policy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.SettingsException;

class PolicyReaderTest {
    private static final ConversionLimits LIMITS = new ConversionLimits(1000, 2000, 3000);

    private static ConversionPolicy read(String text) {
        return PolicyReader.read(Path.of("policy.yml"), text.getBytes(UTF_8), LIMITS);
    }

    private static List<String> matching(ConversionPolicy policy, String mediaType, String... pronom) {
        return policy.rules().stream()
                .filter(rule -> rule.matches(new IdentifiedFormat(mediaType, List.of(pronom))))
                .map(rule -> rule.name() + " " + rule.version())
                .toList();
    }

    @Test
    void anOperatorsRulesAddToReplaceOrTurnOffTheBuiltInOnes() {
        ConversionPolicy policy = read("""
                rules:
                  - {name: gif-to-png, enabled: no}
                  - {name: bmp-to-png, version: 2, from: image/x-ms-bmp, converter: picture}
                  - {name: own, from: [video/*, FMT/18], to: video/mp4, command: [cat]}
                """);

        assertThat(matching(policy, "image/gif")).isEmpty();
        assertThat(matching(policy, "image/bmp")).containsExactly("bmp-to-png 2");
        assertThat(matching(policy, "video/x-flv")).containsExactly("own 1");
        assertThat(matching(policy, "application/pdf", "fmt/18")).containsExactly("pdf-to-text 1", "own 1");
        assertThat(matching(policy, "application/pdf", "fmt/19")).containsExactly("pdf-to-text 1");
    }

    @Test
    void theVersionChangesOnlyWithTheWorkThatIsOwed() {
        String rule = "rules: [{name: own, from: text/css, converter: text%s}]";

        assertThat(read("# nothing yet").version()).isEqualTo(read("").version());
        assertThat(read(rule.formatted(", time-limit: 5 s")).version())
                .isEqualTo(read(rule.formatted("")).version())
                .isNotIn(
                        read("").version(), read(rule.formatted(", version: 2")).version());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {name: a, from: image/bitmap, converter: picture} | must be a media type that Tika knows
            {name: a, form: image/bmp} | means nothing here
            {name: a, from: text/css, to: text/plain, command: cat -n} | must be a list
            {name: a, from: text/css, to: text/plain, command: [no-such-program]} | was not found
            {name: a, from: text/css, to: text/plain, command: [cat, {input}]} | Put it in quotes
            {name: a, from: image/bmp, converter: picture, to: image/tiff} | this converter writes image/png
            {name: a, from: text/css, converter: text, time-limit: 30} | a time such as
            {name: gif-to-pgn, enabled: false} | there is no rule gif-to-pgn
            """)
    void aMistakeIsNamedWithItsLine(String rule, String advice) {
        assertThatExceptionOfType(SettingsException.class)
                .isThrownBy(() -> read("rules:\n- " + rule))
                .withMessageStartingWith("policy.yml, line 2: ")
                .withMessageContaining(advice);
    }

    @Test
    void aFileThatIsBeingEditedDoesNotStopTheWork(@TempDir Path data) throws IOException {
        PolicyReloader policyReloader = new PolicyReloader(
                LoadedSettings.load(Map.of("data", data.toString()), Map.of()).settings());
        Files.writeString(data.resolve("policy.yml"), "rules: [{name: gif-to-png, enabled: false}]");
        ConversionPolicy good = policyReloader.lastGood();

        Files.writeString(data.resolve("policy.yml"), "rules: [{name: ");

        assertThat(policyReloader.lastGood())
                .isSameAs(good)
                .satisfies(policy -> assertThat(matching(policy, "image/gif")).isEmpty());
        assertThatExceptionOfType(SettingsException.class).isThrownBy(policyReloader::current);
    }
}

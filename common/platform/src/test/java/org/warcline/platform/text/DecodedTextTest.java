package org.warcline.platform.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecodedTextTest {
    private static String sheet(String title) {
        return "url,title\r\nhttp://example.org/," + title + "\r\n";
    }

    private static DecodedText guessed(String text, String charset) throws Exception {
        return DecodedText.of(text.getBytes(Charset.forName(charset)), null);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Plain",
                "Café",
                "Köln",
                "Français",
                "Größe",
                "The history of the café and of the people that lived in the town",
                "Zoë’s",
                "£5",
                "東京",
                "Новости",
                "~{ASCII~}"
            })
    void utf8NeedsNoMark(String title) throws Exception {
        assertThat(guessed(sheet(title), "UTF-8"))
                .extracting(DecodedText::text, DecodedText::isUnicode)
                .containsExactly(sheet(title), true);
    }

    @Test
    void noAccentMakesUtf8LookLikeAnotherEncoding() throws Exception {
        for (char letter = '\u00a1'; letter <= '\u017f'; letter++) {
            String text = sheet("Ca" + letter + "ar");
            assertThat(guessed(text, "UTF-8").text()).isEqualTo(text);
        }
        assertThat(guessed("", "UTF-8").text()).isEmpty();
    }

    @Test
    void anAccentAtTheEndOfALongFileCounts() throws Exception {
        String text = sheet("Plain").repeat(5000) + "é";
        assertThat(guessed(text, "UTF-8").text()).isEqualTo(text);
        assertThat(guessed(text, "windows-1252").text()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkDecidesAndIsRemoved(String charset) throws Exception {
        assertThat(guessed("\ufeff" + sheet("Café"), charset))
                .isEqualTo(new DecodedText(sheet("Café"), Charset.forName(charset)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Café",
                "Müller",
                "Résumé",
                "España",
                "São Tomé",
                "Tromsø",
                "Crème brûlée",
                "It’s €5",
                "© Library",
                "École"
            })
    void aShortWindows1252FileKeepsItsAccents(String title) throws Exception {
        assertThat(guessed(sheet(title), "windows-1252"))
                .extracting(DecodedText::text, DecodedText::isUnicode)
                .containsExactly(sheet(title), false);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Größe",
                "Grüße aus Köln",
                "Informação",
                "Hyvää päivää",
                "créée",
                "Þjóðskjalasafn",
                "“Café…”",
                "Süßes à 5 €"
            })
    void adjacentAccentsStayWestern(String title) throws Exception {
        assertThat(guessed(sheet(title), "windows-1252").text()).isEqualTo(sheet(title));
    }

    @ParameterizedTest
    @CsvSource({"windows-1251, Новости", "windows-1251, Летопись московских новостей", "Shift_JIS, 東京の図書館のお知らせ"})
    void otherScriptsAreRecognised(String charset, String title) throws Exception {
        assertThat(guessed(sheet(title), charset).text()).isEqualTo(sheet(title));
    }

    @ParameterizedTest
    @CsvSource({"windows-1250, Příliš žluťoučký", "windows-1252, Größe", "UTF-16LE, Café", "UTF-16BE, Plain"})
    void aNamedEncodingOverrulesTheGuess(String charset, String title) throws Exception {
        assertThat(DecodedText.of(sheet(title).getBytes(Charset.forName(charset)), charset)
                        .text())
                .isEqualTo(sheet(title));
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE, Café", "UTF-16BE, Café", "UTF-16LE, Plain"})
    void utf16NeedsNoMark(String charset, String title) throws Exception {
        assertThat(guessed(sheet(title), charset).text()).isEqualTo(sheet(title));
    }

    @Test
    void aWorkbookIsRefused() {
        assertThatThrownBy(() -> DecodedText.of(new byte[] {'P', 'K', 3, 4, 20, 0, 6, 0}, null))
                .hasMessageContaining("has zero bytes");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, is not text in the encoding UTF-8", "klingon, unknown", "'two words', unknown"})
    void aWrongEncodingIsRefused(String encoding, String message) {
        assertThatThrownBy(() -> DecodedText.of(new byte[] {'a', (byte) 0xe9, 'b'}, encoding))
                .isInstanceOf(DecodedText.EncodingException.class)
                .hasMessageContaining(message);
    }
}

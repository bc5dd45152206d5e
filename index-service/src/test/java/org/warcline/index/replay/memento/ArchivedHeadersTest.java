package org.warcline.index.replay.memento;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.warc.record.Header;

class ArchivedHeadersTest {
    private static List<Map.Entry<String, String>> sent(String... fields) {
        return ArchivedHeaders.fields(new Header("HTTP/1.1 200 OK\r\n" + String.join("\r\n", fields) + "\r\n\r\n"));
    }

    @Test
    void onlyHarmlessHeadersKeepTheirNames() {
        assertThat(sent("Set-Cookie: a=b", "Content-Language: de", "X: \u00e9\rY: z"))
                .containsExactly(
                        Map.entry("X-Archive-Orig-set-cookie", "a=b"),
                        Map.entry("content-language", "de"),
                        Map.entry("X-Archive-Orig-x", "%E9%0DY: z"));
    }

    @Test
    void aHeaderThatIsTooLongOrHasNoValidNameIsLeftOut() {
        assertThat(sent("Long: " + "x".repeat(4000), "A(b): c", "Server: old"))
                .containsExactly(Map.entry("X-Archive-Orig-server", "old"));
    }

    @ParameterizedTest
    @CsvSource({", 200", "101, 200", "404, 404", "999, 999"})
    void aStatusThatCannotEndAReplyBecomes200(Integer archived, int sent) {
        assertThat(ArchivedHeaders.status(archived)).isEqualTo(sent);
    }
}

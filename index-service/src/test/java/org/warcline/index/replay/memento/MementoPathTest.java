package org.warcline.index.replay.memento;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MementoPathTest {
    private static MementoPath of(String rest) {
        return MementoPath.of(URI.create("/web/c/" + rest));
    }

    @ParameterizedTest
    @CsvSource({
        "'', TIMEGATE, '', 1",
        "timemap/link/, TIMEMAP, '', 1",
        "2024/, MEMENTO, 2024, 1",
        "20240305101500~2id_/, MEMENTO, 20240305101500, 2",
        "20240305101500123id_/, MEMENTO, 20240305101500, 1"
    })
    void whatComesBeforeTheUrlSaysWhatIsAskedFor(String start, MementoPath.Kind kind, String timestamp, int number) {
        assertThat(of(start + "http://example.org/"))
                .isEqualTo(new MementoPath(kind, timestamp, number, "http://example.org/", false));
    }

    @Test
    void theUrlKeepsItsEscapesExceptInTheSchemeAndTheHost() {
        assertThat(of("http%3A//example.org%3A8080/a//b/../%2F;c?d=%20&e=+").url())
                .isEqualTo("http://example.org:8080/a//b/../%2F;c?d=%20&e=+");
    }

    @Test
    void aPathWithoutAUrlIsRefused() {
        assertThatThrownBy(() -> of("2024id_/")).hasMessageContaining("must end in a URL");
    }
}

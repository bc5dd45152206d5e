package org.warcline.archive.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.warcline.archive.Failures;
import org.warcline.archive.receipt.Alias;

class DocumentChecksumTest {
    private final Alias alias = new Alias("Gezeiten-Übersicht.warc.gz", "2024-03-05T10:15:00Z");

    @Test
    void noFlippedBitGivesAnotherValue() throws IOException {
        byte[] sound = Json.document(alias);
        assertThat(Json.isProven(sound)).isTrue();
        int refused = 0;
        for (int bit = 0; bit < sound.length * 8; bit++) {
            byte[] damaged = sound.clone();
            damaged[bit / 8] ^= (byte) (1 << (bit % 8));
            assertThat(Json.isProven(damaged)).isFalse();
            try {
                assertThat(Json.parse(damaged, "alias.json", Alias.class)).isEqualTo(alias);
            } catch (IOException e) {
                assertThat(e)
                        .hasMessageStartingWith("alias.json cannot be read")
                        .matches(any -> Failures.isDamage(e));
                refused++;
            }
        }
        // Only a flip in the name or the layout of the checksum's own field leaves the document readable.
        assertThat(refused).isGreaterThan((sound.length - 12) * 8);
    }

    @Test
    void aDocumentWithoutAChecksumIsReadAsItIs() throws IOException {
        byte[] released = Json.compact(alias);
        assertThat(Json.parse(released, "alias.json", Alias.class)).isEqualTo(alias);
        assertThat(Json.isProven(released)).isFalse();
    }
}

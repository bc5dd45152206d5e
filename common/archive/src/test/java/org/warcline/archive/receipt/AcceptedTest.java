package org.warcline.archive.receipt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AcceptedTest {
    @Test
    void aTypedIdHasTwelveTo64HexDigitsInEitherCase() {
        assertThat(Accepted.typedId("5145C9e0D03a")).contains("5145c9e0d03a");
        assertThat(Accepted.typedId("A".repeat(64))).contains("a".repeat(64));
        assertThat(Accepted.typedId("5145c9e0d03")).isEmpty();
        assertThat(Accepted.typedId("a".repeat(65))).isEmpty();
        assertThat(Accepted.typedId("harbour-1.warc.gz")).isEmpty();
    }
}

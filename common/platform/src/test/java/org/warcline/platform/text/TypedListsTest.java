package org.warcline.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TypedListsTest {
    @Test
    void aListOfUrlsLosesItsCommentsQuotesAndEmptyCells() {
        assertThat(TypedLists.urls(
                        "# Ours\r\n\"http://example.org/a,\"\"b\"\"\";;\r\n\r\n,,\r\u00a0example.org/#c \n\u001a"))
                .containsExactly("http://example.org/a,\"b\"", "example.org/#c");
    }
}

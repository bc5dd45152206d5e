package org.warcline.index.publish.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micronaut.http.exceptions.HttpStatusException;
import org.junit.jupiter.api.Test;

class ExportFormTest {
    @Test
    void aMalformedEscapeIsTheCallersFault() {
        assertThatThrownBy(() -> ExportForm.parse("url=%zz"))
                .isInstanceOfSatisfying(
                        HttpStatusException.class,
                        refusal -> assertThat(refusal.getStatus().getCode()).isEqualTo(400));
    }
}

package org.warcline.index.publish.export;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.assertThat;
import org.junit.jupiter.api.Test;
import io.micronaut.http.exceptions.HttpStatusException;

class ExportFormTest {
    @Test
    void aMalformedEscapeIsTheCallersFault() {
        assertThatThrownBy(() -> ExportForm.parse("url=%zz")).isInstanceOfSatisfying(HttpStatusException.class, refusal -> assertThat(refusal.getStatus().getCode()).isEqualTo(400));
    }
}

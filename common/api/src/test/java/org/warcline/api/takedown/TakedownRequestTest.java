package org.warcline.api.takedown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.archive.takedown.Takedown;

class TakedownRequestTest {

    private static TakedownRequest request(String url, String from, String to, String reason) {
        return new TakedownRequest(url, from, to, reason, " The registrar ", false);
    }

    @Test
    void theOrderHasASchemeAndDigitsSoThatEveryReleaseReadsItAlike() {
        assertThat(request("shop.example.org:8080/x", "2024-03", null, "A complaint")
                        .toTakedown(Takedown.BLOCK))
                .isEqualTo(new Takedown(
                        Takedown.BLOCK,
                        "http://shop.example.org:8080/x",
                        "202403",
                        "",
                        "A complaint",
                        "The registrar",
                        null,
                        null));
    }

    @Test
    void aPeriodThatEndsBeforeItBeginsIsRefused() {
        assertThatThrownBy(() ->
                        request("example.org/", "2025", "2024", "A complaint").toTakedown(Takedown.ERASE))
                .hasMessageContaining("from is after the end of the period");
    }

    @Test
    void aBlankReasonIsRefused() {
        assertThatThrownBy(() -> request("example.org/", null, null, " ").toTakedown(Takedown.BLOCK))
                .hasMessageContaining("reason is missing");
    }

    @Test
    void aPatternThatCanNoLongerBeBlockedCanStillBeUnblocked() {
        TakedownRequest old = request("*.example.org/print/*", null, null, "A complaint");

        assertThatThrownBy(() -> old.toTakedown(Takedown.BLOCK)).isInstanceOf(InvalidParameterException.class);
        assertThat(old.toTakedown(Takedown.UNBLOCK).url()).endsWith("*.example.org/print/*");
    }
}

package org.warcline.index.publish.websub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubscriptionFormTest {
    private static final String FORM =
            "hub.mode=subscribe&hub.topic=t&hub.callback=https%3A%2F%2Fexample.org%2Fin%3Fkey%3D1";

    @ParameterizedTest
    @CsvSource({"'', P10D", "&hub.lease_seconds=60, PT1M", "&hub.lease_seconds=999999999, P30D"})
    void aLeaseIsTenDaysUnlessAskedForAndAtMostThirty(String more, Duration lease) {
        assertThat(SubscriptionForm.parse(FORM + more))
                .isEqualTo(new SubscriptionForm(
                        SubscriptionForm.Mode.SUBSCRIBE, "t", URI.create("https://example.org/in?key=1"), null, lease));
    }

    @Test
    void aWrongFieldIsRefusedByName() {
        Map.of(
                        "hub.mode",
                        FORM.replace("subscribe", "publish"),
                        "hub.topic",
                        FORM.replace("=t&", "=&"),
                        "hub.callback",
                        FORM.replace("https", "ftp"),
                        "hub.secret",
                        FORM + "&hub.secret=" + "%C3%A9".repeat(100),
                        "hub.lease_seconds",
                        FORM + "&hub.lease_seconds=0")
                .forEach((name, form) -> assertThatThrownBy(() -> SubscriptionForm.parse(form))
                        .hasMessageStartingWith("The parameter " + name + " "));
    }
}

package org.warcline.convert.derive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.archive.provenance.Tool;
import org.warcline.convert.metadata.ConversionAttempt;
import org.warcline.convert.metadata.PayloadDescription;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.policy.ConversionPolicy;
import org.warcline.convert.policy.ConversionRule;
import org.warcline.convert.policy.ConverterKind;

class PayloadHistoryTest {
    private static final ConversionPolicy FIRST = policy(1);

    private static ConversionPolicy policy(int version) {
        return new ConversionPolicy(List.of(new ConversionRule(
                "css",
                version,
                List.of("text/css"),
                ConverterKind.TEXT,
                "text/plain",
                List.of(),
                Tool.WARCLINE,
                new ConversionLimits(1, 1, 1))));
    }

    private static PayloadHistory history(String fragment, PayloadDescription.Failure... failures) {
        PayloadDescription pass = new PayloadDescription(
                "urn:a", "text/css", List.of(), null, 4, List.of(), fragment, List.of(), List.of(failures));
        PayloadHistory history = new PayloadHistory(pass);
        history.add(pass);
        return history;
    }

    @Test
    void aRuleThatHasFailedIsTriedAgainOnlyInAnotherVersion() {
        PayloadHistory history = history(
                null,
                new PayloadDescription.Failure(
                        ConversionAttempt.of(FIRST.rules().get(0)), "it broke"));

        assertThat(history.missing(FIRST)).isEmpty();
        assertThat(history.missing(policy(2))).isEqualTo(policy(2).rules());
        assertThat(history.count().failed()).isEqualTo(1);
    }

    @Test
    void aFragmentNeedsNoConversionAndIsNotCountedAsLackingARule() {
        assertThat(history(null).missing(FIRST)).isEqualTo(FIRST.rules());
        assertThat(history("range").missing(FIRST)).isEmpty();
        assertThat(history("range").count().noRule()).isZero();
    }
}

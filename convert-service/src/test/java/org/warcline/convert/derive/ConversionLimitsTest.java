package org.warcline.convert.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.convert.derive.Derive.served;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** A payload that exceeds a limit costs one recorded failure, and the next payload is converted. */
class ConversionLimitsTest {

    private static void assertCostsOneFailure(Rec record, String policy, String rule, String cause) throws IOException {
        Derive failed = Derive.from(record, policy);

        assertThat(failed.conversions()).isEmpty();
        assertThat(failed.failures()).singleElement().asString().contains(cause);
        MigrationEvents events = new MigrationEvents();
        events.add(failed.parsedDescription(), Derive.URL);
        assertThat(events.events(new StoredFile("derived/a.warc.gz", 0, "")))
                .singleElement()
                .satisfies(event -> {
                    assertThat(event.outcome()).isEqualTo(PremisEvent.Outcome.FAIL);
                    assertThat(event.toString())
                            .contains(
                                    "the rule " + rule + ", version 1",
                                    cause,
                                    record.id().replaceAll("[<>]", ""));
                });
        assertThat(Derive.from(served("text/html", "<p>The next page")).text()).isEqualTo("The next page\n");
    }

    @Test
    void aConverterThatHangs() throws IOException {
        assertCostsOneFailure(
                served("text/css", "p {}"),
                "rules:\n- {name: hangs, from: text/css, to: text/plain, time-limit: 0.2 s, command: [sleep, '1000']}",
                "hangs",
                "longer than the limit of 0.2 s");
    }

    @Test
    void aParserThatRunsOutOfTime() throws IOException {
        assertCostsOneFailure(
                served("text/xml", "<?xml version='1.0'?><a>" + "<b>c</b>".repeat(1_000_000)),
                "rules:\n- {name: slow, from: text/xml, converter: html, time-limit: 0.01 s}",
                "slow",
                "longer than the limit of 0.01 s");
    }

    @Test
    void aPictureThatClaimsTenBillionPixels() throws IOException {
        byte[] huge = ByteBuffer.wrap(
                        Octs.bytes(Derive.picture("bmp", new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB))))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(18, 100_000)
                .putInt(22, 100_000)
                .array();

        assertCostsOneFailure(served("image/bmp", Octs.text(huge)), "", "bmp-to-png", "100000 by 100000 pixels");
    }

    @Test
    void aPageWithTooManyLinksKeepsItsFormatAndItsText() throws IOException {
        String links =
                IntStream.range(0, 900).mapToObj("<a href=%d></a>"::formatted).collect(Collectors.joining());
        Derive page = Derive.from(served(
                "text/html",
                "<!DOCTYPE html><base href='http://example.org/" + "a".repeat(10_000) + "/'><p>Tides" + links));

        assertThat(page.parsedDescription().format()).isEqualTo("text/html");
        assertThat(page.conversions())
                .singleElement()
                .extracting(text -> text.block().size())
                .isEqualTo(6L);
        assertThat(page.parsedDescription().failures()).singleElement().satisfies(failure -> {
            assertThat(failure.by().rule()).isEqualTo("(describe)");
            assertThat(failure.cause()).contains("8 million characters");
        });
    }

    @Test
    void aSmallPageKeepsToTheLimitOfItsRule() throws IOException {
        Derive page = Derive.from(
                served("text/html", "<!DOCTYPE html><p>" + "tide ".repeat(1000)),
                "rules:\n- {name: html-to-text, version: 2, from: text/html, converter: html, output-limit: 1 kB}");

        assertThat(page.conversions()).isEmpty();
        assertThat(page.failures()).containsExactly("its result is larger than the limit of 1000 bytes");
    }
}

package org.warcline.warc.framing;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.text;
import static org.warcline.warc.fixture.Octs.uncompressed;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Project;

class DamageProperties {
    @Property(seed = "28500", tries = 600)
    void framingEndsAndAccountsForEveryByte(@ForAll @IntRange(max = 3) int form, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String sample = read(Project.SAMPLES.resolve("harbour-" + (1 + random.nextInt(2)) + ".warc.gz"));
        String file = switch (form) {
            case 0 -> sample;
            case 1 -> uncompressed(sample);
            case 2 -> gzip(uncompressed(sample));
            default -> text(Zstd.compress(bytes(uncompressed(sample))));
        };
        int blows = 1 + random.nextInt(4);
        for (int blow = 0; blow < blows && !file.isEmpty(); blow++) {
            int at = random.nextInt(file.length());
            file = switch (random.nextInt(4)) {
                case 0 -> file.substring(0, at);
                case 1 -> file.substring(0, at) + file.substring(Math.min(file.length(), at + random.nextInt(2000)));
                default -> flip(file, at);
            };
        }

        Found found;
        try {
            found = Found.in(file);
        } catch (RefusedException refused) {
            assertThat(form == 0 && file.contains(sample.substring(sample.length() - 1500)))
                    .as("refused with sound members in it")
                    .isFalse();
            return;
        }

        BitSet accounted = new BitSet();
        Stream.concat(
                        found.records().stream().map(Found.Item::span),
                        found.findings().stream().map(Finding::at))
                .forEach(span -> accounted.set((int) span.offset(), (int) (span.offset() + span.length())));
        assertThat(accounted.cardinality()).isEqualTo(file.length()).isEqualTo(accounted.length());
        if (found.framing().reversible()) {
            String rejoined = found.records().stream()
                    .map(r -> r.header().text() + r.block() + requireNonNullElse(r.trailer(), "\r\n\r\n"))
                    .collect(Collectors.joining());
            assertThat(hex("SHA-256", rejoined)).isEqualTo(found.framing().uncompressedSha256());
        }
    }

    @Property(seed = "28500", tries = 300)
    void oneFlippedByteCostsAtMostTheMemberThatHoldsIt(@ForAll long seed) throws IOException {
        String sample = read(Project.SAMPLES.resolve("harbour-1.warc.gz"));
        int at = new Random(seed).nextInt(sample.length());
        List<Found.Item> sound = Found.in(sample).records();
        List<String> spared = sound.stream()
                .filter(r -> at < r.span().offset()
                        || at >= r.span().offset() + r.span().length())
                .map(r -> r.header().text() + r.block())
                .toList();

        List<String> kept = Found.in(flip(sample, at)).records().stream()
                .map(r -> r.header().text() + r.block())
                .toList();

        assertThat(kept)
                .containsAll(spared)
                .isSubsetOf(
                        sound.stream().map(r -> r.header().text() + r.block()).toList());
    }
}

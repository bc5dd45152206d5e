package org.warcline.warc.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.fixture.Encoders;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Skeleton;

class MemberRecipeTest {
    @TempDir
    Path folder;

    private record Pair(Rec original, String guide, Rec duplicate, String member) {}

    private static Pair pair(Random random, int size) throws IOException {
        String body = Encoders.prose(random, size);
        boolean isChunked = random.nextBoolean();
        Rec original = page("http://a.example/", body, isChunked ? 1 + random.nextInt(5000) : 0);
        Rec duplicate = page("http://b.example/longer", body, isChunked ? 1 + random.nextInt(5000) : 0);
        return new Pair(
                original,
                Encoders.anyGzip(original.text(), random),
                duplicate,
                Encoders.anyGzip(duplicate.text(), random));
    }

    private static Pair byOneEncoder(Rec original, Rec duplicate) {
        return new Pair(original, gzip(original), duplicate, gzip(duplicate));
    }

    private static Rec page(String url, String body, int chunkSize) {
        return chunkSize == 0 ? Rec.response(url, body) : Rec.response(url, Rec.CHUNKED, chunked(body, chunkSize));
    }

    private static Skeleton skeleton(Rec record) throws IOException {
        WarcRecord parsed = WarcRecord.parse(Bytes.of(bytes(record.text())));
        return Skeleton.of(parsed, Payload.of(parsed)).orElseThrow();
    }

    private Optional<String> recipe(Pair pair) throws IOException {
        try (Spool recipe = new Spool(new Scratch(folder))) {
            return MemberRecipe.make(
                            Bytes.of(bytes(pair.member)),
                            out -> out.write(bytes(pair.duplicate.text())),
                            Bytes.of(bytes(pair.guide)),
                            new MemberRecipe.Alignment(skeleton(pair.original), skeleton(pair.duplicate)),
                            recipe)
                    ? Optional.of(recipe.bytes().toLatin1())
                    : Optional.empty();
        }
    }

    /** The record comes in small pieces, so that each count is carried from one to the next. */
    private static String follow(String recipe, Rec record, String guide) throws IOException {
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        byte[] content = bytes(record.text());
        MemberRecipe.follow(
                new ByteArrayInputStream(bytes(recipe)),
                out -> {
                    for (int at = 0; at < content.length; at += 97) {
                        out.write(content, at, Math.min(97, content.length - at));
                    }
                },
                Bytes.of(bytes(guide)),
                member::write);
        return text(member.toByteArray());
    }

    private void assertComesBack(Pair pair) throws IOException {
        assertThat(follow(recipe(pair).orElseThrow(), pair.duplicate, pair.guide))
                .isEqualTo(pair.member);
    }

    @Test
    void aMemberComesBackWhateverWroteItAndItsGuide() throws IOException {
        for (long seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            assertComesBack(pair(random, 1 + random.nextInt(seed % 10 == 0 ? 200_000 : 10_000)));
        }
    }

    @Test
    void aGuideWithMoreMatchesThanAreHeldAtOnceIsParsedAgainForTheProof() throws IOException {
        String body = Encoders.prose(new Random(1), 3_000_000);
        Pair pair = byOneEncoder(page("http://a.example/", body, 0), page("http://b.example/b", body, 0));

        assertComesBack(pair);
        assertThat(recipe(pair).orElseThrow().length()).isLessThan(pair.member.length() / 100);
    }

    @Test
    void matchesAreFoundAgainBetweenChunksOfAnotherSize() throws IOException {
        String body = Encoders.prose(new Random(2), 300_000);
        Pair pair = byOneEncoder(page("http://a.example/", body, 8192), page("http://b.example/b", body, 5000));

        assertThat(recipe(pair).orElseThrow().length()).isLessThan(pair.member.length() / 10);
    }

    @Test
    void theSecondSpellingOfLength258AndOddPaddingAreKept() throws IOException {
        Rec record = page("http://a.example/", "x".repeat(259), 0);
        String text = record.text();
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        BitOutput out = new BitOutput(deflated::write, 64);
        // An empty stored block whose padding is not zero, and then the last block, with fixed codes.
        out.write(0b10101_00_0, 8);
        out.write(0, 16);
        out.write(0xffff, 16);
        BlockHeader.Codes fixed =
                new BlockHeader(new BitInput(new ByteArrayInputStream(new byte[] {0b01_1}), 8), out, 0).codes;
        for (char literal : text.substring(0, text.length() - 262).toCharArray()) {
            fixed.literals().write(literal, out);
        }
        fixed.literals().write(284, out);
        out.write(31, 5);
        fixed.distances().write(0, out);
        for (int symbol : new int[] {'\r', '\n', '\r', '\n', 256}) {
            fixed.literals().write(symbol, out);
        }
        out.write((1 << out.bitsToByteEnd()) - 1, out.bitsToByteEnd());
        out.flush();
        String member = gzip("").substring(0, 10) + text(deflated.toByteArray()) + Encoders.trailer(text);

        assertThat(Octs.uncompressed(member)).isEqualTo(text);
        assertComesBack(new Pair(record, gzip(record), record, member));
    }

    @Test
    void noRecipeIsMadeForSeveralMembersOrForOtherContent() throws IOException {
        Rec record = page("http://a.example/", Encoders.prose(new Random(3), 5000), 0);
        String halves =
                gzip(record.text().substring(0, 999)) + gzip(record.text().substring(999));

        assertThat(recipe(new Pair(record, gzip(record), record, halves))).isEmpty();
        assertThat(recipe(new Pair(record, gzip(record), record, gzip(record.at(1)))))
                .isEmpty();
    }

    @Test
    @Timeout(120)
    void aCutOrFlippedRecipeOrGuideGivesAnErrorOrTheRightMember() throws IOException {
        int errors = 0;
        for (long seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            Pair pair = pair(random, 6000);
            String recipe = recipe(pair).orElseThrow();
            for (int i = 0; i < 200; i++) {
                try {
                    String member = i % 2 == 0
                            ? follow(damaged(recipe, random), pair.duplicate, pair.guide)
                            : follow(recipe, pair.duplicate, damaged(pair.guide, random));
                    assertThat(member).isEqualTo(pair.member);
                } catch (IOException refused) {
                    errors++;
                }
            }
            for (int i = 0; i < 20; i++) {
                assertThatThrownBy(() -> follow(cut(recipe, random), pair.duplicate, pair.guide))
                        .isInstanceOf(IOException.class);
                Pair ofDamaged = new Pair(pair.original, pair.guide, pair.duplicate, damaged(pair.member, random));
                if (recipe(ofDamaged).isPresent()) {
                    assertComesBack(ofDamaged);
                }
            }
        }
        assertThat(errors).isGreaterThan(4000);
    }

    private static String damaged(String sound, Random random) {
        byte[] changed = bytes(sound);
        changed[random.nextInt(changed.length)] ^= (byte) (1 << random.nextInt(8));
        return random.nextInt(4) == 0 ? cut(sound, random) : text(changed);
    }

    private static String cut(String sound, Random random) {
        return sound.substring(0, random.nextInt(sound.length()));
    }
}

package org.warcline.convert.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.sha1;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.warc.fixture.Rec;

class PictureTest {
    private static BufferedImage noise(int width, int height, int type) {
        BufferedImage picture = new BufferedImage(width, height, type);
        int[] samples = new Random(1)
                .ints(
                        (long) width * height * picture.getRaster().getNumBands(),
                        0,
                        1 << picture.getSampleModel().getSampleSize(0))
                .toArray();
        picture.getRaster().setPixels(0, 0, width, height, samples);
        return picture;
    }

    private static int[] pixels(BufferedImage picture) {
        return picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "gif", "tiff"})
    void aPictureGivesAPngWithTheSamePixelsWhateverTheServerCalledIt(String format) throws IOException {
        BufferedImage source = noise(5, 3, BufferedImage.TYPE_BYTE_INDEXED);
        String file = Derive.picture(format, source);

        Derive derived = Derive.from(Rec.response(Derive.URL, file));

        assertThat(derived.pictures())
                .singleElement()
                .extracting(PictureTest::pixels)
                .isEqualTo(pixels(source));
        JsonNode description = derived.description();
        assertThat(Stream.of("/format", "/size", "/width", "/height", "/digests/0", "/digests/1")
                        .map(member -> description.at(member).asText()))
                .containsExactly(
                        "image/" + format,
                        "" + file.length(),
                        "5",
                        "3",
                        "sha256:" + hex("SHA-256", file),
                        "sha1:" + sha1(file));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 8, 9})
    void anInterlacedGifKeepsTheOrderOfItsRowsHoweverFewTheyAre(int height) throws IOException {
        BufferedImage source = noise(5, height, BufferedImage.TYPE_BYTE_INDEXED);

        assertThat(pixels(Derive.body(Derive.picture("gif", source)).pictures().get(0)))
                .isEqualTo(pixels(source));
    }

    @Test
    void eachPageOfATiffIsKeptInItsFullDepth() throws IOException {
        BufferedImage deep = noise(7, 2, BufferedImage.TYPE_USHORT_GRAY);
        BufferedImage translucent = noise(3, 4, BufferedImage.TYPE_4BYTE_ABGR);

        Derive derived = Derive.body(Derive.picture("tiff", deep, translucent));

        assertThat(derived.conversions())
                .extracting(page -> page.header().first("warcline-page"))
                .containsExactly("1", "2");
        assertThat(derived.pictures().get(0).getRaster().getPixels(0, 0, 7, 2, (int[]) null))
                .isEqualTo(deep.getRaster().getPixels(0, 0, 7, 2, (int[]) null));
        assertThat(pixels(derived.pictures().get(1))).isEqualTo(pixels(translucent));
    }

    @Test
    void anAnimationOrACutPictureIsNotPassedOffAsConverted() throws IOException {
        BufferedImage frame = noise(50, 50, BufferedImage.TYPE_BYTE_INDEXED);
        Derive animation = Derive.body(Derive.picture("gif", frame, frame));

        assertThat(animation.conversions()).isEmpty();
        assertThat(animation.failures()).singleElement().asString().contains("animated", "2 frames");
        for (String format : List.of("bmp", "gif", "tiff")) {
            String file = Derive.picture(format, frame);
            Derive cut = Derive.body(file.substring(0, file.length() - 500));

            assertThat(cut.conversions()).as(format).isEmpty();
            assertThat(cut.failures()).hasSize(1);
        }
    }
}

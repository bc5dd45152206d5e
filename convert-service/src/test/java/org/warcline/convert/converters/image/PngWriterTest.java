package org.warcline.convert.converters.image;

import static org.assertj.core.api.Assertions.assertThatIOException;

import java.awt.image.BufferedImage;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PngWriterTest {
    @Test
    void theCheckSeesOneWrongBitOfSixteen() throws IOException {
        BufferedImage picture = new BufferedImage(4, 4, BufferedImage.TYPE_USHORT_GRAY);
        byte[] png = PngWriter.encode(picture);
        picture.getRaster().setSample(3, 3, 0, 1);

        assertThatIOException().isThrownBy(() -> PngWriter.check(png, picture)).withMessageContaining("same pixels");
    }
}

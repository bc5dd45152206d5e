package org.warcline.convert.converters.image;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import javax.imageio.ImageIO;

/** The JDK's reader misplaces the rows of an interlaced GIF that is too short to have a row in every pass. */
final class ShortGifRepair {
    static final int TALLEST = 4;
    private static final int INTERLACED = 0x40;

    private ShortGifRepair() {}

    /** Reads the rows in the order in which they are stored, and then puts them in their places. */
    static BufferedImage read(byte[] gif) throws IOException {
        int flags = descriptor(gif) + 9;
        boolean interlaced = (gif[flags] & INTERLACED) != 0;
        byte[] sequential = gif.clone();
        sequential[flags] &= ~INTERLACED;
        BufferedImage picture = ImageIO.read(new ByteArrayImageInputStream(sequential));
        if (interlaced && picture.getHeight() > 2) {
            // They are stored as 0, 2, 1, 3.
            Raster stored = picture.getData();
            int width = picture.getWidth();
            picture.getRaster().setDataElements(0, 1, width, 1, stored.getDataElements(0, 2, width, 1, null));
            picture.getRaster().setDataElements(0, 2, width, 1, stored.getDataElements(0, 1, width, 1, null));
        }
        return picture;
    }

    /** The offset of the first image descriptor, after the global palette and any extensions. */
    private static int descriptor(byte[] gif) {
        int at = 13 + (gif[10] < 0 ? 3 << ((gif[10] & 7) + 1) : 0);
        while (gif[at] == '!') {
            at += 2;
            while (gif[at] != 0) {
                at += 1 + Byte.toUnsignedInt(gif[at]);
            }
            at++;
        }
        return at;
    }
}

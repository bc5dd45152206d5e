package org.warcline.convert.rule;

import com.twelvemonkeys.imageio.plugins.bmp.BMPImageReaderSpi;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.warcline.convert.format.Source;

/** The same pixels in a format that is an ISO standard. */
final class BmpToPng implements Rule {
    /** A header can claim any size, and the picture is decoded in memory. */
    private static final long MOST_PIXELS = 16_000_000;

    @Override
    public String name() {
        return "bmp-to-png";
    }

    @Override
    public boolean matches(Source source) {
        return source.mediaType().equals("image/bmp");
    }

    @Override
    public String targetType() {
        return "image/png";
    }

    @Override
    public byte[] convert(Source source) throws IOException {
        BufferedImage picture = decode(source.bytes());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            if (!ImageIO.write(picture, "png", out)) {
                throw new IOException("its pixels have a layout that PNG cannot hold");
            }
        }
        return png.toByteArray();
    }

    private static BufferedImage decode(byte[] bmp) throws IOException {
        ImageReader reader = new BMPImageReaderSpi().createReaderInstance();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bmp))) {
            reader.setInput(in);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                throw new IOException("it claims %s by %s pixels, more than the limit of 16 million"
                        .formatted(reader.getWidth(0), reader.getHeight(0)));
            }
            return reader.read(0);
        } finally {
            reader.dispose();
        }
    }
}

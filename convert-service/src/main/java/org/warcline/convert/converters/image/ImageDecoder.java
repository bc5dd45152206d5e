package org.warcline.convert.converters.image;

import com.google.common.base.Ascii;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.warcline.convert.identify.PayloadBytes;

/** Decodes pictures with ImageIO and the TwelveMonkeys readers. */
public final class ImageDecoder implements Closeable {
    private final PayloadBytes input;
    private final ImageInputStream in;
    private final ImageReader reader;
    private final Set<String> warnings = new LinkedHashSet<>();

    public ImageDecoder(PayloadBytes input) throws IOException {
        this.input = input;
        this.in = input.file() == null
                ? new ByteArrayImageInputStream(input.bytes().read())
                : new FileImageInputStream(input.file().toFile());
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            in.close();
            throw new IOException("no reader of pictures takes it");
        }
        this.reader = readers.next();
        reader.setInput(in);
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warnings.size() < 5) {
                warnings.add(warning);
            }
        });
    }

    /** As its header claims. */
    public int width() throws IOException {
        return reader.getWidth(0);
    }

    public int height() throws IOException {
        return reader.getHeight(0);
    }

    /** Only a TIFF has several. The other pictures in a PSD are its layers, which the first shows together. */
    public int pages() throws IOException {
        if (is("gif") && reader.getNumImages(true) > 1) {
            throw new IOException(
                    "it is animated, and a PNG would keep only one of its " + reader.getNumImages(true) + " frames");
        }
        return is("tif") ? reader.getNumImages(true) : 1;
    }

    private boolean is(String format) throws IOException {
        return Ascii.toLowerCase(reader.getFormatName()).contains(format);
    }

    /** A header can claim any size, and the picture is decoded in memory. */
    public BufferedImage read(int page, long mostPixels) throws IOException {
        int width = reader.getWidth(page);
        int height = reader.getHeight(page);
        if ((long) width * height > mostPixels) {
            throw new IOException("it claims %s by %s pixels, and the memory limit allows %s million"
                    .formatted(width, height, mostPixels / 1_000_000));
        }
        return is("gif") && height <= ShortGifRepair.TALLEST
                ? ShortGifRepair.read(input.bytes().read())
                : reader.read(page);
    }

    /** What the reader found wrong and went past. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        in.close();
    }
}

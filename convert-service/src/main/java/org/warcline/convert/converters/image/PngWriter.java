package org.warcline.convert.converters.image;

import static java.util.Objects.requireNonNull;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a picture as a PNG that is proven to hold its pixels. */
public final class PngWriter {
    private static final String METADATA = "javax_imageio_png_1.0";

    private PngWriter() {}

    /** Whether a PNG can hold its samples as they are: a palette, or grey or RGB in 8 or 16 bits. */
    private static boolean holdsSamples(ColorModel model) {
        if (model instanceof IndexColorModel) {
            return model.getPixelSize() <= 8;
        }
        int depth = DataBuffer.getDataTypeSize(model.getTransferType());
        return model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && Set.of(ColorSpace.TYPE_GRAY, ColorSpace.TYPE_RGB)
                        .contains(model.getColorSpace().getType())
                && Set.of(DataBuffer.TYPE_BYTE, DataBuffer.TYPE_USHORT).contains(model.getTransferType())
                && IntStream.of(model.getComponentSize()).allMatch(bits -> bits == depth);
    }

    /** Whether it loses something on its way, as CMYK and floating-point samples do. */
    public static boolean isApproximated(BufferedImage picture) {
        ColorModel model = picture.getColorModel();
        boolean fitsEightBits = model.getColorSpace().isCS_sRGB()
                && IntStream.of(model.getComponentSize()).allMatch(bits -> bits <= 8);
        return !holdsSamples(model) && !fitsEightBits;
    }

    public static byte[] encode(BufferedImage source) throws IOException {
        BufferedImage picture = holdsSamples(source.getColorModel()) ? source : inSrgb(source);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(picture), null);
            addProfile(picture.getColorModel().getColorSpace(), metadata);
            writer.setOutput(out);
            writer.write(new IIOImage(picture, null, metadata));
        } finally {
            writer.dispose();
        }
        byte[] png = bytes.toByteArray();
        check(png, picture);
        return png;
    }

    static void check(byte[] png, BufferedImage picture) throws IOException {
        BufferedImage decoded = ImageIO.read(new ByteArrayImageInputStream(png));
        boolean same = decoded != null
                && decoded.getWidth() == picture.getWidth()
                && decoded.getHeight() == picture.getHeight();
        for (int y = 0; same && y < picture.getHeight(); y++) {
            same = Arrays.equals(row(picture, y), row(requireNonNull(decoded), y));
        }
        if (!same) {
            throw new IOException("the PNG that was made of it does not decode to the same pixels");
        }
    }

    /** Red, green, blue and alpha in 16 bits each. getRGB would round to 8, and would bend grey by a gamma. */
    private static int[] row(BufferedImage picture, int y) {
        ColorModel model = picture.getColorModel();
        int bands = picture.getRaster().getNumBands();
        int[] samples = picture.getRaster().getPixels(0, y, picture.getWidth(), 1, (int[]) null);
        int[] row = new int[4 * picture.getWidth()];
        int scale = model.getComponentSize(0) == 16 ? 1 : 0x101;
        int step = model.getNumColorComponents() == 1 ? 0 : 1;
        for (int from = 0, to = 0; to < row.length; from += bands, to += 4) {
            if (model instanceof IndexColorModel palette) {
                row[to] = 0x101 * palette.getRed(samples[from]);
                row[to + 1] = 0x101 * palette.getGreen(samples[from]);
                row[to + 2] = 0x101 * palette.getBlue(samples[from]);
                row[to + 3] = 0x101 * palette.getAlpha(samples[from]);
            } else {
                row[to] = scale * samples[from];
                row[to + 1] = scale * samples[from + step];
                row[to + 2] = scale * samples[from + 2 * step];
                row[to + 3] = model.hasAlpha() ? scale * samples[from + bands - 1] : 0xffff;
            }
        }
        return row;
    }

    private static BufferedImage inSrgb(BufferedImage source) {
        int width = source.getWidth();
        BufferedImage picture = new BufferedImage(
                width,
                source.getHeight(),
                source.getColorModel().hasAlpha() ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR);
        for (int y = 0; y < source.getHeight(); y++) {
            picture.setRGB(0, y, width, 1, source.getRGB(0, y, width, 1, null, 0, width), 0, width);
        }
        return picture;
    }

    /** Samples that are kept as they are keep their meaning only with their profile. */
    private static void addProfile(ColorSpace space, IIOMetadata metadata) throws IOException {
        if (space instanceof ICC_ColorSpace own
                && !space.isCS_sRGB()
                && !space.equals(ColorSpace.getInstance(ColorSpace.CS_GRAY))) {
            ByteArrayOutputStream profile = new ByteArrayOutputStream();
            try (OutputStream out = new DeflaterOutputStream(profile)) {
                out.write(own.getProfile().getData());
            }
            IIOMetadataNode chunk = new IIOMetadataNode("iCCP");
            chunk.setAttribute("profileName", "ICC profile");
            chunk.setAttribute("compressionMethod", "deflate");
            chunk.setUserObject(profile.toByteArray());
            IIOMetadataNode root = new IIOMetadataNode(METADATA);
            root.appendChild(chunk);
            metadata.mergeTree(METADATA, root);
        }
    }
}

package org.warcline.convert.converters.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import javax.imageio.ImageIO;
import org.warcline.archive.Failures;
import org.warcline.convert.converters.image.ImageDecoder;
import org.warcline.convert.identify.MediaTypeIdentifier;
import org.warcline.convert.identify.PayloadBytes;
import org.warcline.convert.policy.ConversionRule;

/** Checks that what a program wrote is what its rule says. */
public final class ConverterOutputCheck {
    private ConverterOutputCheck() {}

    public static void check(PayloadBytes result, ConversionRule rule, long mostPixels) throws IOException {
        if (rule.to().startsWith("text/")) {
            try (Reader text = new InputStreamReader(result.bytes().openStream(), UTF_8.newDecoder())) {
                CharStreams.exhaust(text);
            } catch (CharacterCodingException e) {
                throw new IOException(rule.tool().name() + " wrote text that is not UTF-8", e);
            }
            return;
        }
        String detected = MediaTypeIdentifier.detect(result);
        if (!MediaTypeIdentifier.canBe(detected, rule.to())) {
            throw new IOException(
                    "%s wrote %s, and the rule says %s".formatted(rule.tool().name(), detected, rule.to()));
        }
        if (ImageIO.getImageReadersByMIMEType(rule.to()).hasNext()) {
            try (ImageDecoder pictures = new ImageDecoder(result)) {
                pictures.read(0, mostPixels);
            } catch (IOException | RuntimeException e) {
                throw new IOException(
                        rule.tool().name() + " wrote a picture that cannot be decoded: " + Failures.describe(e));
            }
        }
    }
}

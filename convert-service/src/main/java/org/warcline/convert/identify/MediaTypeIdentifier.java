package org.warcline.convert.identify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.tika.detect.Detector;
import org.apache.tika.detect.microsoft.POIFSContainerDetector;
import org.apache.tika.detect.zip.DefaultZipContainerDetector;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.mime.MediaType;
import org.apache.tika.mime.MediaTypeRegistry;
import org.apache.tika.mime.MimeType;
import org.apache.tika.mime.MimeTypeException;
import org.apache.tika.mime.MimeTypes;
import org.jspecify.annotations.Nullable;

/** Finds media types with Tika. */
public final class MediaTypeIdentifier {
    private static final MimeTypes KNOWN = MimeTypes.getDefaultMimeTypes();
    private static final MediaTypeRegistry REGISTRY = KNOWN.getMediaTypeRegistry();
    private static final Set<MediaType> TYPES = Set.copyOf(REGISTRY.getTypes());
    private static final MediaType OLE = MediaType.application("x-tika-msoffice");
    private static final Pattern TAG = Pattern.compile("<[A-Za-z!?][^<>]{0,2000}>");

    /** All but a few of Tika's signatures lie within this, and its time grows with what it is given. */
    private static final int SNIFFED = 8 << 10;

    private MediaTypeIdentifier() {}

    /** The name that identification gives to a type or to any of its aliases. Empty if Tika does not know it. */
    public static Optional<String> canonical(String name) {
        return Optional.ofNullable(MediaType.parse(name))
                .map(type -> REGISTRY.normalize(type).getBaseType())
                .filter(TYPES::contains)
                .map(MediaType::toString);
    }

    /** From the bytes alone. ZIP and OLE files are looked into. */
    public static String detect(PayloadBytes input) throws IOException {
        return detectExactly(input).getBaseType().toString();
    }

    /** With parameters such as the version, by which Tika chooses a parser. */
    public static MediaType detectExactly(PayloadBytes input) throws IOException {
        MediaType type = KNOWN.detect(new ByteArrayInputStream(input.start(SNIFFED)), new Metadata());
        Detector container = isA(type, OLE)
                ? new POIFSContainerDetector()
                : isA(type, MediaType.APPLICATION_ZIP) ? new DefaultZipContainerDetector() : null;
        if (container != null) {
            try (TikaInputStream in = input.open()) {
                // These detectors look into a container only if it is a file.
                in.getPath();
                MediaType inner = container.detect(in, new Metadata());
                type = inner.equals(MediaType.OCTET_STREAM) ? type : inner;
            } catch (IOException | RuntimeException damaged) {
                // It is still the container that it begins as.
            }
        }
        return type;
    }

    /**
     * For bytes that no signature fits. Tika takes only ASCII and UTF-8 for text, and nothing but the server's word
     * tells a style sheet or a script from other text.
     */
    static String withoutSignature(PayloadBytes input, String detected, @Nullable String claimed) throws IOException {
        String start = new String(input.start(SNIFFED), ISO_8859_1);
        boolean wide = claimed != null && Ascii.toLowerCase(claimed).contains("utf-16");
        if (!detected.equals("text/plain") && !wide && start.chars().anyMatch(MediaTypeIdentifier::isBinary)) {
            return detected;
        }
        MediaType said = claimed == null ? null : MediaType.parse(claimed);
        said = said == null ? MediaType.TEXT_PLAIN : REGISTRY.normalize(said).getBaseType();
        boolean markup = said.equals(MediaType.TEXT_HTML) || isA(said, MediaType.APPLICATION_XML);
        boolean credible = markup ? TAG.matcher(start.replace("\0", "")).find() : isA(said, MediaType.TEXT_PLAIN);
        return credible && TYPES.contains(said) ? said.toString() : "text/plain";
    }

    private static boolean isBinary(int c) {
        return c < ' ' && "\t\n\f\r\u001a\u001b".indexOf(c) < 0;
    }

    /** Whether a file that was detected as one type can be what a converter says it is. */
    public static boolean canBe(String detected, String target) {
        MediaType found = MediaType.parse(detected);
        MediaType wanted = MediaType.parse(target);
        if (found.equals(MediaType.OCTET_STREAM) || found.equals(MediaType.TEXT_PLAIN)) {
            return registered(target).filter(MimeType::hasMagic).isEmpty();
        }
        return isA(found, wanted) || isA(wanted, found) || areSiblings(found, wanted);
    }

    /** Such as MP4 audio and MP4 video, which their first bytes do not always tell apart. */
    private static boolean areSiblings(MediaType one, MediaType other) {
        Set<String> media = Set.of("audio", "video");
        MediaType parent = REGISTRY.getSupertype(one);
        return media.contains(one.getType())
                && media.contains(other.getType())
                && !MediaType.OCTET_STREAM.equals(parent)
                && Objects.equals(parent, REGISTRY.getSupertype(other));
    }

    /** With its dot, or empty. Many programs go by it. */
    public static String extension(String mediaType) {
        return registered(mediaType).map(MimeType::getExtension).orElse("");
    }

    private static Optional<MimeType> registered(String mediaType) {
        try {
            return Optional.ofNullable(KNOWN.getRegisteredMimeType(mediaType));
        } catch (MimeTypeException malformed) {
            return Optional.empty();
        }
    }

    private static boolean isA(MediaType type, MediaType kind) {
        return REGISTRY.isInstanceOf(type, kind);
    }
}

package org.warcline.convert.identify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import uk.gov.nationalarchives.droid.core.signature.FileFormat;

/** Finds a payload's format from its bytes, whatever the server claimed. */
public record FormatIdentifier(PronomIdentifier pronom) {
    private static final Set<String> WITHOUT_SIGNATURE = Set.of("application/octet-stream", "text/plain");
    private static final Pattern XHTML = Pattern.compile("<\\?xml[^<>]*>\\s*<!DOCTYPE html\\b");
    private static final Set<String> VAGUE = Set.of("application/octet-stream", "application/x-tika-msoffice");

    /** @param claimed the Content-Type, which decides only among kinds of text that have no signature */
    public IdentifiedFormat identify(PayloadBytes input, @Nullable String claimed) throws IOException {
        List<FileFormat> matches = pronom.identify(input);
        String commonType = matches.size() == 1
                ? commonType(input, requireNonNullElse(matches.get(0).getMimeType(), ""))
                : null;
        if (commonType != null) {
            return new IdentifiedFormat(commonType, List.of(matches.get(0).getPUID()));
        }
        String mediaType = MediaTypeIdentifier.detect(input);
        if (VAGUE.contains(mediaType)) {
            mediaType = matches.stream()
                    .flatMap(match -> Stream.of(
                            requireNonNullElse(match.getMimeType(), "").split(",")))
                    .flatMap(name -> MediaTypeIdentifier.canonical(name.strip()).stream())
                    .findFirst()
                    .orElse(mediaType);
        }
        if (WITHOUT_SIGNATURE.contains(mediaType)) {
            mediaType = MediaTypeIdentifier.withoutSignature(input, mediaType, claimed);
        }
        return new IdentifiedFormat(
                mediaType, matches.stream().map(FileFormat::getPUID).toList());
    }

    /**
     * Nearly every payload is a page, a PNG or a JPEG, and Tika would spend as long on naming one as jsoup does on
     * parsing it.
     */
    private static @Nullable String commonType(PayloadBytes input, String byPronom) throws IOException {
        String start = new String(input.start(200), ISO_8859_1);
        if (byPronom.equals("image/png")
                || byPronom.equals("image/jpeg")
                || (start.stripLeading().startsWith("<") && IdentifiedFormat.isHtml(byPronom))) {
            return byPronom;
        }
        return XHTML.matcher(start).lookingAt() ? "application/xhtml+xml" : null;
    }
}

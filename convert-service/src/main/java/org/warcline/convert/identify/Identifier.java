package org.warcline.convert.identify;

import java.util.Arrays;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import uk.gov.nationalarchives.droid.core.signature.FileFormat;

/** Finds a payload's format from its bytes, whatever the server claimed. */
public record Identifier(Pronom pronom) {
    private static final Set<String> UNSIGNED = Set.of("application/octet-stream", "text/plain");
    private static final Set<String> VAGUE = Set.of("application/octet-stream", "application/x-tika-msoffice");

    /** @param claimed the Content-Type, which decides only among kinds of text that have no signature */
    public Format identify(Input input, @Nullable String claimed) throws IOException {
        List<FileFormat> matches = pronom.identify(input);
        // Most payloads are pages, and Tika would spend as long on naming one as jsoup does on parsing it.
if (matches.size() == 1 && Arrays.equals(input.start(1), new byte[] {'<'})) {
Format format = new Format(requireNonNullElse(matches.get(0).getMimeType(), ""), List.of(matches.get(0).getPUID()));
if (format.namesHtml()) { return format; }
}
String mediaType = MediaTypes.detect(input);
        if (VAGUE.contains(mediaType)) {
            mediaType = matches.stream()
                    .flatMap(match -> Stream.of(
                            requireNonNullElse(match.getMimeType(), "").split(",")))
                    .flatMap(name -> MediaTypes.canonical(name.strip()).stream())
                    .findFirst()
                    .orElse(mediaType);
        }
        if (UNSIGNED.contains(mediaType)) {
            mediaType = MediaTypes.ofUnsigned(input, mediaType, claimed);
        }
        return new Format(mediaType, matches.stream().map(FileFormat::getPUID).toList());
    }
}

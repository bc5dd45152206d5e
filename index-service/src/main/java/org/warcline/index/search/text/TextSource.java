package org.warcline.index.search.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;

/**
 * What the text index keeps of a text. The text itself is in the archive, and is read from there for a snippet.
 *
 * @param file the derived file in which the payload's text conversions begin at {@code offset}
 */
public record TextSource(
        String collection,
        @Nullable String title,
        @Nullable String sha256,
        @Nullable String format,
        @Nullable String file,
        long offset,
        @Nullable Annotation annotation) {
    public String json() {
        return new String(Json.compact(this), UTF_8);
    }

    public static TextSource parse(String json) throws IOException {
        return Json.MAPPER.readValue(json, TextSource.class);
    }

    /** As the text index has it. */
    public static String payloadOf(String json) throws IOException {
        return requireNonNullElse(parse(json).sha256, TextIndex.ANNOTATION);
    }

    public String text(Archive archive) throws IOException {
        if (annotation != null) {
            return text(annotation);
        }
        try (DerivedTextReader texts = new DerivedTextReader(
                archive.collection(collection),
                ArchiveLayout.path(ArchiveLayout.DERIVED, requireNonNull(file)),
                offset)) {
            DerivedTextReader.Found found = texts.next();
            return found == null ? "" : found.text();
        }
    }

    public static String text(Annotation annotation) {
        return SearchTerms.normalize(
                annotation.terms().values().stream().flatMap(List::stream).collect(Collectors.joining("\n")));
    }
}

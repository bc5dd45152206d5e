package org.warcline.index.search.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.index.search.words.WordAnalyzer;

/**
 * What the text index keeps of a payload or an annotation. The text itself is in the archive, and is read from there for a
 * snippet.
 *
 * @param language without its region
 * @param partial whether the crawler cut the payload short
 * @param submission with {@code ordinal}, the record that the payload was derived from
 * @param file the derived file in which the payload's text conversions begin at {@code offset}. Null if it has no text
 */
public record TextSource(
        String collection,
        @Nullable String title,
        @Nullable String sha256,
        @Nullable String format,
        @Nullable String language,
        boolean partial,
        @Nullable String submission,
        long ordinal,
        @Nullable String file,
        long offset,
        @Nullable Annotation annotation) {
    public static TextSource of(String collection, Annotation annotation) {
        String title = Iterables.getFirst(annotation.terms().getOrDefault("title", List.of()), null);
        return new TextSource(collection, title, null, null, null, false, null, 0, null, 0, annotation);
    }

    public String json() {
        return new String(Json.compact(this), UTF_8);
    }

    public static TextSource parse(String json) throws IOException {
        return Json.MAPPER.readValue(json, TextSource.class);
    }

    public String text(Archive archive) throws IOException {
        if (file == null) {
            return annotation == null ? "" : text(annotation);
        }
        try (DerivedTextReader texts = new DerivedTextReader(
                archive.collection(collection),
                requireNonNull(submission),
                ArchiveLayout.path(ArchiveLayout.DERIVED, file),
                offset)) {
            DerivedTextReader.Found found = texts.next();
            return found == null ? "" : found.text();
        }
    }

    public static String text(Annotation annotation) {
        return WordAnalyzer.normalize(
                annotation.terms().values().stream().flatMap(List::stream).collect(Collectors.joining("\n")));
    }
}

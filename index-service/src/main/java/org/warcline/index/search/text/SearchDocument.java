package org.warcline.index.search.text;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;
import org.warcline.index.search.words.FileNames;
import org.warcline.index.search.words.WordAnalyzer;

/**
 * An entry of the text index. A payload or an annotation has one with its words. Each of its captures has a small one of
 * its own, so a new revisit never makes a text be indexed again.
 *
 * @param id one that is added with the ID of another takes its place
 * @param payload the ID of the payload's document, by which the two kinds are joined. Null for a revisit without an original
 * @param time the timestamp of a capture
 * @param source all that a search gives back
 */
public record SearchDocument(
        String id,
        @Nullable String payload,
        SetMultimap<SearchField, String> terms,
        Map<Words, String> words,
        @Nullable Long time,
        String source) {
    public static final String OF_PAYLOAD = "payload";
    public static final String OF_CAPTURE = "capture";
    public static final String ANNOTATION = "annotation";

    /** The fields that hold words. */
    public enum Words {
        TITLE,
        BODY,
        /** Of a capture's file. */
        NAME;

        public String fieldName() {
            return Ascii.toLowerCase(name());
        }
    }

    /** From what tells a document from the others of its collection. */
    public static String id(String collection, String name) {
        return collection + "." + name;
    }

    /** What the IDs of a submission's captures begin with. */
    public static String capturesOf(String collection, String submission) {
        return id(collection, "in-" + submission.substring(0, Accepted.ID_IN_NAMES) + "-");
    }

    public static String idOfCapture(String collection, String submission, long ordinal) {
        return capturesOf(collection, submission) + ordinal;
    }

    /** That of the capture which an annotation is about. It goes when the annotation's does. */
    public static String idOfSubject(String annotationId) {
        return annotationId + ".about";
    }

    /** @param text normalized, and empty for a payload that has none */
    public static SearchDocument ofPayload(String id, String run, TextSource source, String text) {
        SetMultimap<SearchField, String> terms = terms(id, OF_PAYLOAD, source.collection(), run);
        String format = requireNonNullElse(source.format(), ANNOTATION);
        terms.put(SearchField.FORMAT, format);
        terms.putAll(SearchField.TYPE, List.of(format, format.replaceFirst("/.*", "/*")));
        Optional.ofNullable(source.language()).ifPresent(language -> terms.put(SearchField.LANGUAGE, language));
        Optional.ofNullable(source.submission()).ifPresent(origin -> terms.put(SearchField.SUBMISSION, origin));
        String title = WordAnalyzer.normalize(requireNonNullElse(source.title(), ""));
        return new SearchDocument(
                id,
                id,
                terms,
                Map.of(Words.TITLE, title, Words.BODY, text.startsWith(title) ? text : title + "\n" + text),
                null,
                source.json());
    }

    /** @param capture null for the subject of an annotation that is about no capture */
    public static SearchDocument ofCapture(
            String id, String collection, String run, @Nullable String payload, @Nullable CaptureSource capture) {
        SetMultimap<SearchField, String> terms = terms(id, OF_CAPTURE, collection, run);
        if (capture == null) {
            return new SearchDocument(id, payload, terms, Map.of(), null, "");
        }
        terms.put(SearchField.SUBMISSION, capture.submission());
        terms.put(SearchField.YEAR, capture.timestamp().substring(0, 4));
        HostNames.of(capture.address()).ifPresent(names -> {
            terms.put(SearchField.HOST, names.host());
            terms.putAll(SearchField.DOMAIN, names.domains());
        });
        return new SearchDocument(
                id,
                payload,
                terms,
                Map.of(Words.NAME, FileNames.of(capture.url())),
                Long.valueOf(capture.timestamp()),
                capture.json());
    }

    private static SetMultimap<SearchField, String> terms(String id, String kind, String collection, String run) {
        SetMultimap<SearchField, String> terms = MultimapBuilder.enumKeys(SearchField.class)
                .linkedHashSetValues(1)
                .build();
        terms.put(SearchField.ID, id);
        terms.put(SearchField.KIND, kind);
        terms.put(SearchField.COLLECTION, collection);
        terms.put(SearchField.RUN, run);
        return terms;
    }
}

package org.warcline.archive.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.store.Store;
import org.warcline.warc.compression.UndecodableException;

/** The JSON of stored files, events and replies. Absent values are left out, and unknown fields are ignored. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .annotationIntrospector(new RequiredComponents())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .build();

    private Json() {}

    /** On one line. */
    public static byte[] compact(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Indented, for files that people may read. A {@link Versioned} one ends in a checksum. */
    public static byte[] document(Object value) throws IOException {
        String json = MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value);
        return value instanceof Versioned ? DocumentChecksum.add(json) : (json + "\n").getBytes(UTF_8);
    }

    /** Whether a document has a checksum, and that shows it to be as it was written. */
    public static boolean isProven(byte[] document) {
        return DocumentChecksum.isIn(document) && !DocumentChecksum.contradicts(document);
    }

    /** Throws if a stored document of any type is no JSON object, or has changed. */
    public static void check(byte[] document, String file) throws IOException {
        parse(document, file, AnyDocument.class);
    }

    private record AnyDocument() implements Versioned {
        @Override
        public void requireKnown(int formatVersion) {
            // Whoever reads it knows which versions it can have.
        }
    }

    /** Reads a stored document, if it is there. */
    public static <T extends Versioned> Optional<T> read(Store store, String path, Class<T> type) throws IOException {
        Optional<byte[]> bytes = store.read(path);
        return bytes.isEmpty() ? Optional.empty() : Optional.of(parse(bytes.get(), store.describe(path), type));
    }

    /** The same for a document that can be done without. It is empty also if the document is damaged. */
    public static <T extends Versioned> Optional<T> readUnlessDamaged(Store store, String path, Class<T> type)
            throws IOException {
        return readOrElse(store, path, type, Optional::empty);
    }

    /** The same for a note that must not go unnoticed. If it is damaged, another stands in for it. */
    public static <T extends Versioned> Optional<T> readOrStandIn(
            Store store, String path, Class<T> type, Supplier<T> standIn) throws IOException {
        return readOrElse(store, path, type, () -> Optional.of(standIn.get()));
    }

    private static <T extends Versioned> Optional<T> readOrElse(
            Store store, String path, Class<T> type, Supplier<Optional<T>> ifDamaged) throws IOException {
        try {
            return read(store, path, type);
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return ifDamaged.get();
            }
            throw e;
        }
    }

    /** @param file what an error is to call the document */
    public static <T extends Versioned> T parse(byte[] document, String file, Class<T> type) throws IOException {
        if (DocumentChecksum.contradicts(document)) {
            throw damaged(file, "its checksum shows that it has changed", null);
        }
        T value;
        try {
            value = MAPPER.readValue(document, type);
        } catch (IOException e) {
            Optional<NewerFormatException> newer = NewerFormatException.of(
                    document, type == LogEntry.class ? LogEntry.LATER_VERSION : Versioned.VERSION);
            if (newer.isPresent()) {
                throw new IOException(
                        "%s cannot be read: %s.".formatted(file, newer.get().getMessage()), e);
            }
            throw damaged(file, cause(e), e);
        }
        if (value == null) {
            throw damaged(file, "it holds no document", null);
        }
        return value;
    }

    private static String cause(IOException failure) {
        return failure instanceof JsonProcessingException json && json.getLocation() != null
                ? "at offset " + json.getLocation().getByteOffset() + ", "
                        + json.getOriginalMessage().replaceFirst("(?s)\\s*\\(start marker at.*|\\R.*", "")
                : String.valueOf(failure.getMessage());
    }

    private static IOException damaged(String file, String cause, @Nullable IOException failure) {
        return new IOException(
                "%s cannot be read: %s. Replace it from another copy of the archive.".formatted(file, cause),
                failure instanceof JsonProcessingException ? failure : new UndecodableException(cause));
    }
}

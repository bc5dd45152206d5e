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
import org.warcline.archive.store.Store;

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

    /** Indented, for files that people may read. */
    public static byte[] document(Object value) throws IOException {
        return (MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n").getBytes(UTF_8);
    }

    /** Reads a stored document, if it is there. */
    public static <T extends Versioned> Optional<T> read(Store store, String path, Class<T> type) throws IOException {
        Optional<byte[]> bytes = store.read(path);
        try {
            return bytes.isEmpty() ? Optional.empty() : Optional.of(MAPPER.readValue(bytes.get(), type));
        } catch (JsonProcessingException e) {
            String cause = NewerFormatException.of(bytes.get())
                    .map(Throwable::getMessage)
                    .orElse(e.getOriginalMessage() + ". Replace it from another copy of the archive");
            throw new IOException("%s cannot be read: %s.".formatted(store.describe(path), cause), e);
        }
    }
}

package org.warcline.convert.metadata;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.convert.identify.IdentifiedFormat;

/**
 * What is known of a stored payload, and what one pass has done with it.
 *
 * @param id that of the record which is described
 * @param signatures the version of the PRONOM signature file
 * @param size of the payload as it is stored, with its Content-Encoding
 * @param fragment why it is only a part of a file, if it is
 */
@JsonIgnoreProperties(ignoreUnknown = true) // Otherwise Jackson copies all the links before it drops them.
public record PayloadDescription(
        @JsonProperty("@id") String id,
        String format,
        List<String> pronom,
        @Nullable String signatures,
        long size,
        List<String> digests,
        @Nullable String fragment,
        List<Conversion> conversions,
        List<Failure> failures)
        implements Versioned {
    public static final String MEDIA_TYPE = "application/ld+json";

    /**
     * @param id that of its conversion record
     * @param page counts from 1 where a rule made several
     * @param notes what it does not keep of its source, and what the tool went past
     */
    public record Conversion(
            @JsonProperty("@id") String id,
            String convertedFrom,
            String format,
            long size,
            String sha256,
            @Nullable Integer page,
            ConversionAttempt by,
            @Nullable List<String> notes) {}

    public record Failure(ConversionAttempt by, String cause) {}

    /** The context makes the JSON Dublin Core as well. Members that it does not name give no triples. */
    @JsonPropertyOrder("@context")
    record Block(
            @JsonUnwrapped PayloadDescription description,
            @JsonUnwrapped PayloadDetails details) {
        @JsonProperty("@context")
        @JsonRawValue
        public String context() {
            return """
                    {"dc":"http://purl.org/dc/terms/","format":"dc:format","pronom":"dc:conformsTo","size":"dc:extent",\
                    "digests":"dc:identifier","title":"dc:title","language":"dc:language",\
                    "outlinks":{"@id":"dc:references","@type":"@id"},"conversions":"dc:hasFormat",\
                    "convertedFrom":{"@id":"dc:isFormatOf","@type":"@id"}}""";
        }
    }

    public IdentifiedFormat identified() {
        return new IdentifiedFormat(format, pronom);
    }

    /** The same payload, with what another pass has done. */
    public PayloadDescription withResults(List<Conversion> made, List<Failure> failed) {
        return new PayloadDescription(id, format, pronom, signatures, size, digests, fragment, made, failed);
    }

    /** The block of its metadata record. */
    public byte[] toJsonLd(PayloadDetails details) {
        return Json.compact(new Block(this, details));
    }
}

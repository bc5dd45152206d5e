package org.warcline.index.cdx.capture;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.json.Json;
import org.warcline.events.event.DerivedRecord;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Bytes;

/** Reads conversion and metadata records. */
public record DerivedRecordReader(Holdings holdings) {
    /** Of the route that serves its block. */
    public static String path(DerivedRecord record) {
        return "/api/collections/" + record.collection() + "/derived/" + record.submission() + "/" + record.ordinal()
                + "/" + record.id().replaceAll("^<urn:uuid:|>$", "");
    }

    /** It is valid while the reader is. */
    public Bytes block(DerivedRecord record, RecordReader reader) throws IOException {
        return reader.read(holdings.store(), record.path(), record.offset(), record.length())
                .block();
    }

    /** The JSON of the first metadata record, which has the details. It is empty if there is none. */
    public JsonNode description(List<DerivedRecord> derived) throws IOException {
        DerivedRecord first = derived.stream()
                .filter(record -> !record.isConversion())
                .findFirst()
                .orElse(null);
        try (RecordReader reader = new RecordReader(RequestClient.scratch(holdings))) {
            return first == null ? Json.MAPPER.createObjectNode() : Json.MAPPER.readTree(block(first, reader).stream());
        }
    }
}

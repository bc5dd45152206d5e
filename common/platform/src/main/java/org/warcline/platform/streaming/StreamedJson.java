package org.warcline.platform.streaming;

import com.fasterxml.jackson.core.JsonGenerator;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import java.io.IOException;
import org.warcline.archive.json.Json;

/** A JSON reply that is sent as it is written. A failure cuts it off, and does not close its brackets. */
public final class StreamedJson {
    /** Writes the whole reply. */
    public interface Source {
        void writeTo(JsonGenerator out) throws IOException;
    }

    private StreamedJson() {}

    public static MutableHttpResponse<StreamedBody> reply(Source source) throws IOException {
        return StreamedBody.reply(
                MediaType.APPLICATION_JSON,
                ReplyPipe.from(bytes -> {
                    JsonGenerator out =
                            Json.MAPPER.createGenerator(bytes).disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
                    source.writeTo(out);
                    out.close();
                }),
                -1);
    }
}

package org.warcline.index.search.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.google.common.base.Ascii;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.json.Json;
import org.warcline.index.search.words.WordAnalyzer;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.WarcRecord;

/** Reads what a derived file has on each payload: any texts, and after them a metadata record. */
public final class DerivedTextReader implements Closeable {
    /** How much of a payload's text is searched. */
    private static final int MOST_BYTES = 2 << 20;

    public record Found(TextSource source, String text) {}

    /** The little that is needed of a metadata record. */
    @JsonIgnoreProperties(ignoreUnknown = true) // Otherwise Jackson copies all the links before it drops them.
    record PayloadMetadata(
            String format,
            List<String> digests,
            @Nullable String title,
            @Nullable String language,
            @Nullable String fragment) {}

    private final String collection;
    private final String submission;
    private final MemberFile file;

    public DerivedTextReader(Holdings holdings, String submission, String path, long offset) throws IOException {
        this.submission = submission;
        this.collection = holdings.name();
        this.file = new MemberFile(holdings.store().recent(), holdings.scratch(), path);
        file.seek(offset);
    }

    /** Null at the end. A range of a file is passed over, since a large video may have hundreds. */
    @Nullable
    public Found next() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        long start = 0;
        for (WarcRecord record; (record = file.next()) != null; ) {
            if (record.type().equals("conversion")
                    && String.valueOf(record.header().first("content-type")).startsWith("text/plain")
                    && text.size() < MOST_BYTES) {
                start = text.size() == 0 ? file.offset() : start;
                record.block()
                        .slice(0, Math.min(record.block().size(), MOST_BYTES - text.size()))
                        .feed(text::write);
                text.write('\n');
            } else if (record.type().equals("metadata")) {
                PayloadMetadata payload = Json.MAPPER.readValue(record.block().stream(), PayloadMetadata.class);
                if (!Response.RANGE.equals(payload.fragment)) {
                    return new Found(
                            source(payload, record, text.size() == 0 ? -1 : start),
                            WordAnalyzer.normalize(text.toString(UTF_8)));
                }
            }
        }
        return null;
    }

    /** @param start of its text, or -1 */
    private TextSource source(PayloadMetadata payload, WarcRecord metadata, long start) {
        return new TextSource(
                collection,
                payload.title,
                payload.digests.get(0).substring("sha256:".length()),
                payload.format,
                payload.language == null
                        ? null
                        : Ascii.toLowerCase(payload.language.replaceFirst("(?s)[^A-Za-z].*", "")),
                payload.fragment != null,
                submission,
                WarcRecord.number(metadata.header().first("warcline-ordinal")).orElse(-1),
                start < 0 ? null : file.fileName(),
                Math.max(0, start),
                null);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

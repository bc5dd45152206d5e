package org.warcline.index.search.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.json.Json;
import org.warcline.warc.record.WarcRecord;

/** Reads the texts in a derived file. Those of one payload come together, before its metadata record. */
public final class DerivedTextReader implements Closeable {
    /** How much of a payload's text is searched. */
    private static final int MOST_BYTES = 2 << 20;

    public record Found(TextSource source, String text) {}

    /** The little that is needed of a metadata record. */
    record PayloadMetadata(
            String format, List<String> digests, @Nullable String title) {}

    private final String collection;
    private final MemberFile file;

    public DerivedTextReader(Holdings holdings, String path, long offset) throws IOException {
        this.collection = holdings.name();
        this.file = new MemberFile(holdings.store().recent(), holdings.scratch(), path);
        file.seek(offset);
    }

    /** Null at the end. */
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
            } else if (record.type().equals("metadata") && text.size() > 0) {
                PayloadMetadata payload = Json.MAPPER.readValue(record.block().stream(), PayloadMetadata.class);
                return new Found(
                        new TextSource(
                                collection,
                                payload.title,
                                payload.digests.get(0).substring("sha256:".length()),
                                payload.format,
                                file.fileName(),
                                start,
                                null),
                        SearchTerms.normalize(text.toString(UTF_8)));
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

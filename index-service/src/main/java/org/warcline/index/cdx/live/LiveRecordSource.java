package org.warcline.index.cdx.live;

import java.io.IOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.Map;
import org.warcline.api.http.HttpReply;
import org.warcline.api.http.HttpTransport;
import org.warcline.archive.Holdings;
import org.warcline.archive.live.LiveTables;
import org.warcline.events.event.StoredRecord;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.bytes.SinkStream;

/** Reads a live capture from its crawler's file: in this process if it has the watched folders, and else through ingest-service. */
public record LiveRecordSource(Holdings holdings, Settings settings, ProcessRole role) implements LiveView.Source {
    private static final HttpTransport HTTP = new HttpTransport(Duration.ofSeconds(3), Duration.ofSeconds(30));

    @Override
    public void feed(StoredRecord record, Sink out) throws IOException {
        try {
            if (role.services().contains("ingest")) {
                new LiveTables(holdings).feed(record.submission(), record.ordinal(), LiveView.checksumOf(record), out);
            } else {
                fetch(record, out);
            }
        } catch (NoSuchFileException gone) {
            throw new RetryLaterException(
                    "This capture's file is still being written, and has just changed. Try again shortly.",
                    Duration.ofSeconds(5));
        }
    }

    private void fetch(StoredRecord record, Sink out) throws IOException {
        URI ingest = settings.services()
                .ingest()
                .orElseThrow(
                        () -> new IOException("A live capture is read through ingest-service. Set services.ingest"));
        String token = settings.tokens().write().text();
        try (HttpReply reply = HTTP.get(
                URI.create(ingest + "/internal/live/" + holdings.name() + "/" + record.submission() + "/"
                        + record.ordinal() + "?checksum=" + LiveView.checksumOf(record)),
                token.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + token))) {
            if (reply.status() == 404) {
                throw new NoSuchFileException(record.file());
            }
            if (!reply.isSuccess()) {
                throw new IOException(
                        "ingest-service answers %d for a live capture. Where access is controlled, both services need tokens.write"
                                .formatted(reply.status()));
            }
            reply.body().transferTo(new SinkStream(out));
        }
    }
}

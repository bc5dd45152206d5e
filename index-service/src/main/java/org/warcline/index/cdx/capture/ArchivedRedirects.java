package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.events.event.StoredRecord;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Header;
import org.warcline.warc.url.BaseUrl;
import org.warcline.warc.url.UrlKey;

/** Where archived redirects lead. */
public final class ArchivedRedirects {
    private ArchivedRedirects() {}

    /** Empty unless the head has a Location that can be made absolute. */
    public static Optional<String> target(String url, @Nullable Header http) {
        String location = http == null ? null : http.first("location");
        return location == null
                ? Optional.empty()
                : Optional.of(new BaseUrl(url).resolve(location)).filter(target -> !target.isEmpty());
    }

    /**
     * Whether a capture redirects to its own URL key, as from http to https. Replay would go round in circles on it.
     */
    public static boolean leadsToItself(Holdings holdings, StoredRecord record) {
        Capture capture = requireNonNull(record.capture());
        if (capture.status() == null || capture.status() / 100 != 3) {
            return false;
        }
        try (RecordReader reader = new RecordReader(RequestClient.scratch(holdings))) {
            Header http = Payload.of(reader.read(
                            holdings.store(),
                            ArchiveLayout.path(ArchiveLayout.WARCS, record.file()),
                            record.offset(),
                            record.length()))
                    .http();
            return target(requireNonNull(record.url()), http)
                    .map(UrlKey::of)
                    .filter(capture.key()::equals)
                    .isPresent();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

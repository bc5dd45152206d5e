package org.warcline.ingest.harvest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.IOException;
import java.time.Clock;
import java.util.UUID;
import java.util.stream.Stream;
import org.warcline.api.http.Download;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.ingest.remote.SignpostingLinks;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;

/** Writes the WARC records for a harvested resource that is not a web archive itself, and for a deletion. */
record HarvestRecordWriter(Clock clock) {
    /** A resource record, followed by a metadata record if the resource has Signposting links. */
    void writeResource(Sitemap.Entry entry, Download download, Bytes content, SignpostingLinks signposts, Spool records)
            throws IOException {
        String id = NewRecord.id(UUID.randomUUID());
        String at = warcDate();
        String type = Stream.of(entry.md().get("type"), download.reply().header("content-type"))
                .filter(given -> !Strings.isNullOrEmpty(given))
                .findFirst()
                .orElse("application/octet-stream");
        new NewRecord("resource", id, at)
                .target(entry.loc())
                .block(type, content)
                .feed(records);
        if (!signposts.links().isEmpty()) {
            new NewRecord("metadata", NewRecord.id(id), at)
                    .target(entry.loc())
                    .with("WARC-Concurrent-To", id)
                    .block("application/ld+json", Bytes.of(signposts.toJsonLd(entry.loc())))
                    .feed(records);
        }
    }

    /** A metadata record which says that the source has deleted a resource. */
    void writeDeletion(String url, Spool records) throws IOException {
        String at = warcDate();
        new NewRecord("metadata", NewRecord.id(UUID.randomUUID()), at)
                .target(url)
                .block("application/warc-fields", Bytes.of(("deletedAtSource: " + at + "\r\n").getBytes(UTF_8)))
                .feed(records);
    }

    private String warcDate() {
        return WarcDate.of(clock.instant());
    }
}

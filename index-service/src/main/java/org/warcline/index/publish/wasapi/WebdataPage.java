package org.warcline.index.publish.wasapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.store.StoredFile;
import org.warcline.index.urls.ArchiveUrls;

/** One page of a WASAPI list of files. Its clients expect every member, also one that is null. */
@JsonInclude(JsonInclude.Include.ALWAYS)
record WebdataPage(
        long count,
        @Nullable String next,
        @Nullable String previous,
        @JsonProperty("request-url") String requestUrl,
        @JsonProperty("includes-extra") boolean includesExtra,
        List<File> files) {

    /** A stored WARC file. It belongs to no account and to no crawl job. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    record File(
            String filename,
            String filetype,
            long size,
            String collection,
            @JsonProperty("crawl-time") String crawlTime,
            @Nullable String account,
            @Nullable String crawl,
            @JsonProperty("crawl-start") @Nullable String crawlStart,
            Map<String, String> checksums,
            List<String> locations) {

        static File of(String base, Holdings holdings, StoredFile file, String storedAt) throws IOException {
            LegacyChecksums legacy = LegacyChecksums.of(holdings.store(), file);
            return new File(
                    file.name(),
                    "warc",
                    file.size(),
                    holdings.name(),
                    storedAt,
                    null,
                    null,
                    null,
                    ImmutableMap.of("md5", legacy.md5(), "sha1", legacy.sha1(), "sha256", file.sha256()),
                    List.of(ArchiveUrls.file(base, holdings.name(), file)));
        }
    }
}

package org.warcline.index.publish.wasapi;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.annotation.QueryValue;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.store.StoredFile;

/**
 * The parameters of a WASAPI query.
 *
 * @param filename only the file with this name
 * @param filetype kinds of file, parted by commas; all files here are warc
 * @param collection only these collections
 * @param crawl a crawl job; no file here belongs to one
 * @param after only files that were stored at this time or later
 * @param before only files that were stored before this time
 * @param crawlStartAfter a condition on the crawl job, which no file here meets
 * @param crawlStartBefore a condition on the crawl job, which no file here meets
 * @param page the page to give
 * @param pageSize the number of files on a page
 * @param format is ignored; the reply is always JSON
 */
@Introspected
record WasapiParameters(
        @QueryValue @Nullable String filename,
        @QueryValue(defaultValue = "warc") String filetype,
        @QueryValue List<String> collection,
        @QueryValue List<String> crawl,
        @QueryValue("crawl-time-after") @Nullable Instant after,
        @QueryValue("crawl-time-before") @Nullable Instant before,
        @QueryValue("crawl-start-after") List<String> crawlStartAfter,
        @QueryValue("crawl-start-before") List<String> crawlStartBefore,
        @QueryValue(defaultValue = "1") @Min(1) int page,

        @QueryValue(value = "page_size", defaultValue = "100") @Min(1) @Max(2000)
        int pageSize,

        @QueryValue List<String> format) {

    boolean wantsCollection(String name) {
        return collection.isEmpty() || collection.contains(name);
    }

    boolean wantsEveryFile() {
        return wantsOurKindOfFile() && filename == null && after == null && before == null;
    }

    private boolean wantsOurKindOfFile() {
        return crawl.isEmpty()
                && crawlStartAfter.isEmpty()
                && crawlStartBefore.isEmpty()
                && List.of(filetype.split(",")).contains("warc");
    }

    boolean wants(StoredFile file, Instant stored) {
        return wantsOurKindOfFile()
                && (filename == null || filename.equals(file.name()))
                && (after == null || !stored.isBefore(after))
                && (before == null || stored.isBefore(before));
    }
}

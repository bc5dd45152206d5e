package org.warcline.index.publish.parquet;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.net.InternetDomainName;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.publish.languages.LanguageCodes;
import org.warcline.warc.facts.Capture;

/**
 * A row of the table of captures.
 *
 * @param mediaType as the server gave it, also for a revisit
 * @param digest the original's, for a revisit that names its payload by another algorithm
 * @param details the metadata of its payload, which for a revisit is its original's
 * @param textKey null if it has no text
 */
record CaptureRow(
        StoredRecord record,
        UrlParts url,
        @Nullable String mediaType,
        @Nullable String digest,
        JsonNode details,
        @Nullable String textKey,
        @Nullable String redirect) {
    /** Up to subset, they are those of Common Crawl's columnar index. */
    static final List<Column<CaptureRow>> COLUMNS = List.of(
            Column.text("url_surtkey", row -> row.capture().key()),
            Column.text("url", row -> row.record.url()),
            Column.text("url_host_name", row -> row.url.host()),
            Column.text("url_host_tld", row -> row.url.label(1)),
            Column.text("url_host_2nd_last_part", row -> row.url.label(2)),
            Column.text("url_host_3rd_last_part", row -> row.url.label(3)),
            Column.text("url_host_4th_last_part", row -> row.url.label(4)),
            Column.text("url_host_5th_last_part", row -> row.url.label(5)),
            Column.text(
                    "url_host_registry_suffix",
                    row -> row.url.domain(InternetDomainName::hasRegistrySuffix, InternetDomainName::registrySuffix)),
            Column.text("url_host_registered_domain", row -> row.url.registeredDomain()),
            Column.text(
                    "url_host_private_suffix",
                    row -> row.url.domain(InternetDomainName::hasPublicSuffix, InternetDomainName::publicSuffix)),
            Column.text(
                    "url_host_private_domain",
                    row -> row.url.domain(
                            InternetDomainName::isUnderPublicSuffix, InternetDomainName::topPrivateDomain)),
            Column.text("url_host_name_reversed", row -> row.url.reversedHost()),
            Column.text("url_protocol", row -> row.url.protocol()),
            Column.int32("url_port", row -> row.url.port()),
            Column.text("url_path", row -> row.url.path()),
            Column.text("url_query", row -> row.url.query()),
            Column.time("fetch_time", row -> row.record.instant()),
            Column.int32("fetch_status", row -> row.capture().status()),
            Column.text("fetch_redirect", CaptureRow::redirect),
            Column.text("content_digest", CaptureRow::digest),
            Column.text("content_mime_type", CaptureRow::mediaType),
            Column.text("content_mime_detected", row -> row.detail("format")),
            Column.text("content_charset", row -> row.detail("charset")),
            Column.text("content_languages", CaptureRow::language),
            Column.text(
                    "content_truncated",
                    row -> row.record.fragment() != null ? row.record.fragment() : row.detail("fragment")),
            Column.text("warc_filename", row -> row.record.file()),
            Column.int64("warc_record_offset", row -> row.record.offset()),
            Column.int64("warc_record_length", row -> row.record.length()),
            Column.text("crawl", row -> row.record.collection()),
            Column.text("subset", CaptureRow::subset),
            Column.text("capture_id", CaptureRow::id),
            Column.text("warc_record_type", row -> row.record.type()),
            Column.text("title", row -> row.detail("title")),
            Column.text("text_key", CaptureRow::textKey));

    private Capture capture() {
        return requireNonNull(record.capture());
    }

    /** As in the address of its landing page. */
    String id() {
        return record.submission() + "/" + record.ordinal();
    }

    @Nullable
    String detail(String name) {
        return details.path(name).textValue();
    }

    @Nullable
    String language() {
        return LanguageCodes.iso(details.path("language").asText()).orElse(null);
    }

    private String subset() {
        Integer status = capture().status();
        return "/robots.txt".equals(url.path())
                ? "robotstxt"
                : status == null || status / 100 == 2 ? "warc" : "crawldiagnostics";
    }
}

package org.warcline.index.cdx.query;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.platform.http.Parameters;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.RequestQuery;
import org.warcline.warc.url.TypedUrl;
import org.warcline.warc.url.UrlKey;
import org.warcline.warc.url.UrlPattern;

/** Which captures a query is about, and in which order. */
sealed interface CdxSelection {
    Pattern DOMAIN = Pattern.compile("(?i)(https?://)?\\*\\.");

    /** @param backwards whether to go against that order */
    Iterator<StoredRecord> records(CdxIndex index, boolean backwards);

    record InOrder(KeyRange range, boolean reverse) implements CdxSelection {
        @Override
        public Iterator<StoredRecord> records(CdxIndex index, boolean backwards) {
            return index.scan(range, reverse != backwards);
        }
    }

    record Closest(String urlKey, Instant time) implements CdxSelection {
        @Override
        public Iterator<StoredRecord> records(CdxIndex index, boolean backwards) {
            return index.closest(urlKey, time);
        }
    }

    record WithDigest(Digest digest) implements CdxSelection {
        @Override
        public Iterator<StoredRecord> records(CdxIndex index, boolean backwards) {
            CapturesByPayload payloads = new CapturesByPayload(index);
            return digest.isSha1()
                    ? payloads.withDigestColumn(digest.base32())
                    : payloads.captures(digest.hex(), position -> true);
        }
    }

    enum Match {
        DEFAULT,
        EXACT,
        PREFIX,
        HOST,
        DOMAIN,
        RANGE
    }

    enum Sort {
        DEFAULT,
        REVERSE,
        CLOSEST
    }

    /** With no url, urlkey or digest, it is the whole collection. */
    static CdxSelection parse(Parameters parameters, TimestampRange period) {
        if (parameters.text("digest") != null) {
            return withDigest(parameters);
        }
        KeyRange range = range(parameters);
        Optional<Instant> closest = parameters.value("closest", WarcDate::moment, "a time such as 20240305101500");
        Sort sort = parameters.choice("sort", closest.isPresent() ? Sort.CLOSEST : Sort.DEFAULT);
        // pywb asks for the closest to no time when it wants the natural order.
        if (sort == Sort.CLOSEST && closest.isPresent() && range.onlyKey() != null) {
            return new Closest(key(parameters, false), closest.get());
        }
        KeyRange during = range.during(period);
        return new InOrder(
                parameters
                        .value(
                                "resumeKey",
                                text -> ResumeKey.position(text).filter(during::contains),
                                "one that this same query gave")
                        .map(position -> during.from(position, sort == Sort.REVERSE))
                        .orElse(during),
                sort == Sort.REVERSE);
    }

    private static CdxSelection withDigest(Parameters parameters) {
        for (String other : List.of("url", "urlkey", "matchType", "sort", "closest")) {
            if (parameters.text(other) != null) {
                throw Parameters.wrong(other, "cannot be used with digest. To narrow the answer, use filter");
            }
        }
        return new WithDigest(parameters
                .value(
                        "digest",
                        text -> Stream.of(text, "sha1:" + text, "sha256:" + text)
                                .flatMap(spelling -> Digest.parse(spelling).stream())
                                .filter(digest ->
                                        digest.isSha1() || digest.algorithm().equals(Digest.SHA_256))
                                .findFirst(),
                        "a SHA-1 or a SHA-256, in Base32 or hex")
                .orElseThrow());
    }

    private static KeyRange range(Parameters parameters) {
        String url = requireNonNullElse(parameters.text("url"), parameters.text("urlkey") == null ? "*" : "");
        Match match = parameters.choice("matchType", Match.DEFAULT);
        // A replay tool looks up URLs as pages have them, so a * within one is no pattern here.
        if (match == Match.DEFAULT && (url.endsWith("*") || DOMAIN.matcher(url).lookingAt())) {
            UrlPattern pattern = Parameters.pattern("url", url);
            return pattern.kind() == UrlPattern.Kind.DOMAIN
                    ? KeyRange.of(pattern)
                    : KeyRange.prefix(key(parameters, true));
        }
        return switch (match) {
            case DEFAULT, EXACT -> KeyRange.exact(key(parameters, false));
            case PREFIX -> KeyRange.prefix(key(parameters, true));
            case HOST -> KeyRange.host(key(parameters, true));
            case DOMAIN -> KeyRange.domain(key(parameters, true));
            case RANGE -> KeyRange.onwards(key(parameters, true));
        };
    }

    private static String key(Parameters parameters, boolean isStart) {
        String url = parameters.text("url");
        String key = parameters.text("urlkey");
        if (key != null) {
            if (url != null || !key.chars().allMatch(c -> c > ' ' && c < 0x7f)) {
                throw Parameters.wrong(
                        "urlkey",
                        url != null ? "cannot be used with url. Keep one" : "must be a key as index lines have it");
            }
            return key;
        }
        String plain =
                url == null ? "" : isStart ? url.replaceFirst("^\\*\\.", "").replaceFirst("\\*$", "") : url;
        plain = TypedUrl.complete(plain);
        String method = Ascii.toUpperCase(requireNonNullElse(parameters.text("method"), "GET"));
        if (!method.equals("GET")) {
            String body = parameters.text("requestBody");
            plain = RequestQuery.append(plain, "__wb_method=" + method + (body == null ? "" : "&" + body));
        }
        return !isStart ? UrlKey.of(plain) : plain.isEmpty() ? "" : UrlKey.prefix(plain);
    }
}

package org.warcline.index.cdx.query;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.time.Instant;
import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.warc.record.Digest;
import org.warcline.warc.url.RequestQuery;
import org.warcline.warc.url.TypedUrl;
import org.warcline.warc.url.UrlKey;
import org.warcline.warc.url.UrlPattern;

/** Which captures a query is about, and in which order. */
sealed interface CdxSelection {
    Pattern DOMAIN = Pattern.compile("(?i)(https?://)?\\*\\.");

    /** @param backwards whether to go against that order */
    Iterator<StoredRecord> records(CdxIndex index, boolean backwards);

    default boolean isOfOneUrl() {
        return this instanceof Closest || (this instanceof InOrder inOrder && inOrder.range.onlyKey() != null);
    }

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
            return digest.isSha1() ? payloads.withSha1(digest.base32()) : payloads.captures(digest.hex());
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
    static CdxSelection parse(CdxParameters parameters, TimestampRange period) {
        if (parameters.digest() != null) {
            return withDigest(parameters.digest(), parameters);
        }
        KeyRange range = range(parameters);
        Instant closest = parameters.closest();
        Sort sort = requireNonNullElse(parameters.sort(), closest != null ? Sort.CLOSEST : Sort.DEFAULT);
        // pywb asks for the closest to no time when it wants the natural order.
        if (sort == Sort.CLOSEST && closest != null && range.onlyKey() != null) {
            return new Closest(key(parameters, false), closest);
        }
        KeyRange during = range.during(period);
        if (parameters.resumeKey() == null) {
            return new InOrder(during, sort == Sort.REVERSE);
        }
        String position = ParameterParser.valid(
                "resumeKey",
                ResumeKey.position(parameters.resumeKey()).filter(during::contains),
                "one that this same query gave");
        return new InOrder(during.from(position, sort == Sort.REVERSE), sort == Sort.REVERSE);
    }

    private static CdxSelection withDigest(String text, CdxParameters parameters) {
        refuseBesideDigest("url", parameters.url());
        refuseBesideDigest("urlkey", parameters.urlkey());
        refuseBesideDigest("matchType", parameters.matchType());
        refuseBesideDigest("sort", parameters.sort());
        refuseBesideDigest("closest", parameters.closest());
        Optional<Digest> read = Stream.of(text, "sha1:" + text, "sha256:" + text)
                .flatMap(spelling -> Digest.parse(spelling).stream())
                .filter(digest -> digest.isSha1() || digest.algorithm().equals(Digest.SHA_256))
                .findFirst();
        return new WithDigest(ParameterParser.valid("digest", read, "a SHA-1 or a SHA-256, in Base32 or hex"));
    }

    private static void refuseBesideDigest(String name, @Nullable Object value) {
        if (value != null) {
            throw new InvalidParameterException(name, "cannot be used with digest. To narrow the answer, use filter");
        }
    }

    private static KeyRange range(CdxParameters parameters) {
        String url = requireNonNullElse(parameters.url(), parameters.urlkey() == null ? "*" : "");
        Match match = requireNonNullElse(parameters.matchType(), Match.DEFAULT);
        // A replay tool looks up URLs as pages have them, so a * within one is no pattern here.
        if (match == Match.DEFAULT
                && url.contains("*")
                && (url.endsWith("*") || DOMAIN.matcher(url).lookingAt())) {
            UrlPattern pattern = ParameterParser.pattern("url", url);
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

    private static String key(CdxParameters parameters, boolean isStart) {
        String url = parameters.url();
        String key = parameters.urlkey();
        if (key != null) {
            if (url != null || !key.chars().allMatch(c -> c > ' ' && c < 0x7f)) {
                throw new InvalidParameterException(
                        "urlkey",
                        url != null ? "cannot be used with url. Keep one" : "must be a key as index lines have it");
            }
            return key;
        }
        String plain =
                url == null ? "" : isStart ? url.replaceFirst("^\\*\\.", "").replaceFirst("\\*$", "") : url;
        plain = TypedUrl.complete(plain);
        String method = Ascii.toUpperCase(requireNonNullElse(parameters.method(), "GET"));
        if (!method.equals("GET")) {
            String body = parameters.requestBody();
            plain = RequestQuery.append(plain, "__wb_method=" + method + (body == null ? "" : "&" + body));
        }
        return !isStart ? UrlKey.of(plain) : plain.isEmpty() ? "" : UrlKey.prefix(plain);
    }
}

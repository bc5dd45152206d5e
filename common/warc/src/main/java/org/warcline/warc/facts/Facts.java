package org.warcline.warc.facts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Digest;
import org.warcline.warc.revisit.Referent;
import org.warcline.warc.url.RequestQuery;
import org.warcline.warc.url.UrlKey;

/**
 * What is known of a record without reading it again.
 *
 * @param date WARC-Date as written
 * @param warcinfo the ID of the warcinfo record that covers it
 * @param concurrentTo the IDs of the records that it belongs with, or that it describes or was converted from
 * @param truncated the reason in WARC-Truncated
 * @param method of a request other than GET, and of the capture next to it that answers it
 * @param replayed absent for nearly all records
 */
public record Facts(
        String type,
        @Nullable String id,
        @Nullable String date,
        @Nullable String url,
        @Nullable String warcinfo,
        @Nullable List<String> concurrentTo,
        @Nullable String truncated,
        @Nullable String method,
        @Nullable Capture capture,
        @Nullable Content content,
        @Nullable Reference refersTo,
        @Nullable Segment segment,
        @Nullable Replayed replayed) {
    /** Those of release 0.1.0, which knew no {@link Replayed}, have none. */
    public static final int VERSION = 1;

    public static final Facts ERASED =
            new Facts("erased", null, null, null, null, null, null, null, null, null, null, null);

    public Facts(
            String type,
            @Nullable String id,
            @Nullable String date,
            @Nullable String url,
            @Nullable String warcinfo,
            @Nullable List<String> concurrentTo,
            @Nullable String truncated,
            @Nullable String method,
            @Nullable Capture capture,
            @Nullable Content content,
            @Nullable Reference refersTo,
            @Nullable Segment segment) {
        this(type, id, date, url, warcinfo, concurrentTo, truncated, method, capture, content, refersTo, segment, null);
    }

    /** Of the payload that is replayed, converted and searched. */
    public @Nullable String payloadSha256() {
        return replayed != null && replayed.sha256() != null
                ? replayed.sha256()
                : content == null ? null : content.sha256();
    }

    /** Why its payload is only a part of a file, if it is. */
    public @Nullable String fragment() {
        return truncated != null && content != null
                ? Response.TRUNCATED
                : replayed == null ? null : replayed.fragment();
    }

    /**
     * Whether it is a metadata record that is no mere note on a capture, as a video's list of formats is not. The head of an
     * ARC file describes only that file.
     */
    public boolean standsAlone() {
        return type.equals("metadata")
                && url != null
                && !url.startsWith("filedesc:")
                && (concurrentTo == null || !Response.isWebUrl(url));
    }

    /** The digests by which a crawler's revisit may name its payload, each in its normal spelling. */
    public List<String> payloadDigests() {
        return content == null
                ? List.of()
                : Stream.of(
                                "sha1:" + requireNonNull(capture).digest(),
                                "sha256:" + content.sha256(),
                                "sha256:" + payloadSha256(),
                                Digest.normalize(content.declared()))
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList();
    }

    /** These facts, for the answer to a request other than GET. */
    Facts answering(String requestMethod, String query) {
        if (capture == null || url == null) {
            return this;
        }
        Capture keyed = capture.withKey(UrlKey.of(RequestQuery.append(url, query)));
        return new Facts(
                type,
                id,
                date,
                url,
                warcinfo,
                concurrentTo,
                truncated,
                requestMethod,
                keyed,
                content,
                refersTo,
                segment,
                // The answer to HEAD states a length, and rightly has no body.
                requestMethod.equals("HEAD") ? null : replayed);
    }

    /** Those of the record that this capture has been changed into, which keeps what it had from its neighbours. */
    public Facts after(Facts changed) {
        Capture was = requireNonNull(capture);
        Capture now = requireNonNull(changed.capture);
        return new Facts(
                changed.type,
                id,
                date,
                url,
                warcinfo,
                concurrentTo,
                changed.truncated,
                method,
                new Capture(was.key(), was.timestamp(), now.mime(), now.status(), now.digest()),
                changed.content,
                changed.refersTo,
                segment,
                changed.replayed);
    }

    /** Its own ID and those that it names. Records that belong together share one. */
    public List<String> links() {
        List<String> links = new ArrayList<>(concurrentTo == null ? List.of() : concurrentTo);
        if (id != null) {
            links.add(id);
        }
        if (segment != null) {
            links.add(segment.origin());
        }
        return links;
    }

    /** The URL key and second, hashed: all that replay tools find a capture by. */
    public long slot() {
        Capture known = requireNonNull(capture);
        String key = method == null ? known.key() : UrlKey.of(requireNonNull(url));
        return Hashing.farmHashFingerprint64()
                .hashBytes((key + " " + known.timestamp()).getBytes(ISO_8859_1))
                .asLong();
    }

    /** How a revisit would name this record. */
    public Referent referent() {
        String declared = requireNonNull(content).declared();
        return new Referent(
                requireNonNull(id),
                requireNonNull(url),
                requireNonNull(date),
                declared != null ? declared : "sha1:" + requireNonNull(capture).digest());
    }
}

package org.warcline.warc.facts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Span;
import org.warcline.warc.framing.Framed;
import org.warcline.warc.http.ContentType;
import org.warcline.warc.http.Payload;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Skeleton;
import org.warcline.warc.url.RequestQuery;
import org.warcline.warc.url.UrlKey;

/** Works out the facts of a file's records, which it must be shown in their order. */
public final class Inspector {
    private static final Set<String> CAPTURES = Set.of("response", "resource", "revisit");
    private static final Set<String> WITH_PAYLOAD = Set.of("response", "resource", "request", "conversion");

    /**
     * The facts of a record, and what was found wrong with it.
     *
     * @param query for a request other than GET, what its answer's URL key takes from it
     */
    public record Inspection(
            Facts facts, List<Finding> findings, @Nullable String query) {
        /** The facts of this record, given the one next to it: as in pywb, a request keys only its neighbour. */
        public Inspection beside(Inspection other) {
            String method = other.facts.method();
            boolean answers = other.query != null
                    && method != null
                    && facts.method() == null
                    && Objects.equals(facts.url(), other.facts.url());
            return answers && !belongsElsewhere(other.facts)
                    ? new Inspection(
                            facts.answering(requireNonNull(method), requireNonNull(other.query)), findings, query)
                    : this;
        }

        private boolean belongsElsewhere(Facts request) {
            List<String> ours = requireNonNullElse(facts.concurrentTo(), List.of());
            List<String> theirs = requireNonNullElse(request.concurrentTo(), List.of());
            boolean linked = ours.stream().anyMatch(id -> id.equals(request.id()))
                    || theirs.stream().anyMatch(id -> id.equals(facts.id()));
            return !linked && !(ours.isEmpty() && theirs.isEmpty());
        }
    }

    private @Nullable String entry;
    private @Nullable String warcinfo;
    private @Nullable String lastDate;
    private String timestamp = WarcDate.EPOCH;

    /** Of a record by itself. */
    public static Facts factsOf(WarcRecord record) throws IOException {
        return new Inspector()
                .inspect(new Framed(record, new Span(null, 0, 0, null), false, null, false))
                .facts();
    }

    public Inspection inspect(Framed framed) throws IOException {
        WarcRecord record = framed.record();
        Header header = record.header();
        String type = record.type();
        String id = header.first("warc-record-id");
        String url = record.target();
        List<Finding> findings = new ArrayList<>(0);
        BiConsumer<Fault, String> report = (fault, cause) -> findings.add(fault.at(framed.span(), cause));
        follow(framed, type, id, report);
        if (id == null || (url == null && CAPTURES.contains(type))) {
            report.accept(
                    Fault.MISSING_FIELD,
                    "the " + type + " record has no " + (id == null ? "WARC-Record-ID" : "WARC-Target-URI"));
        }

        Payload payload = Payload.of(record);
        Segment segment = segment(record, id);
        Response response = Response.of(record, payload);
        DigestCheck check = new DigestCheck(record, payload, response, report);
        DigestCheck.Outcome ofBlock = check.checkBlock();
        // A first segment declares the digest of the whole payload, which is checked once that is there.
        DigestCheck.Outcome ofPayload =
                WITH_PAYLOAD.contains(type) && segment == null ? check.checkPayload() : DigestCheck.Outcome.ABSENT;
        boolean believed = ofPayload == DigestCheck.Outcome.TRUE
                || (ofPayload == DigestCheck.Outcome.ABSENT && ofBlock != DigestCheck.Outcome.FALSE);

        Capture capture = url != null && CAPTURES.contains(type) ? capture(record, url, response, check) : null;
        Content content = capture == null || type.equals("revisit")
                ? null
                : content(
                        record, payload, check, capture, believed && !framed.damaged() && Reuse.isReadAlike(response));
        String method = type.equals("request") ? method(payload) : null;
        List<String> concurrentTo = new ArrayList<>(header.all("warc-concurrent-to"));
        if (type.equals("conversion") || type.equals("metadata")) {
            concurrentTo.addAll(header.all("warc-refers-to"));
        }
        String named = header.first("warc-warcinfo-id");
        Facts facts = new Facts(
                type,
                id,
                header.first("warc-date"),
                url,
                named != null || type.equals("warcinfo") ? named : warcinfo,
                concurrentTo.isEmpty() ? null : concurrentTo,
                header.first("warc-truncated"),
                method,
                capture,
                content,
                type.equals("revisit") ? reference(header, response) : null,
                segment,
                content == null ? null : replayed(header, response, segment));
        return new Inspection(facts, findings, method == null ? null : RequestQuery.of(method, payload));
    }

    /** Keeps track of what a record takes from those before it. */
    private void follow(Framed framed, String type, @Nullable String id, BiConsumer<Fault, String> report) {
        if (!Objects.equals(entry, framed.span().entry())) {
            entry = framed.span().entry();
            warcinfo = null;
        }
        if (type.equals("warcinfo")) {
            warcinfo = id;
        }
        String date = framed.record().header().first("warc-date");
        if (date == null || !date.equals(lastDate)) {
            Optional<String> read = WarcDate.timestamp(date);
            if (read.isEmpty()) {
                report.accept(
                        Fault.BAD_DATE, date == null ? "the record has no WARC-Date" : "\"" + date + "\" is no date");
            } else {
                timestamp = read.get();
                lastDate = date;
            }
        }
    }

    private Capture capture(WarcRecord record, String url, Response response, DigestCheck check) throws IOException {
        Digest declared = Digest.parse(record.header().first("warc-payload-digest"))
                .filter(Digest::isSha1)
                .orElse(null);
        if (record.type().equals("revisit")) {
            return new Capture(
                    UrlKey.of(url),
                    timestamp,
                    Capture.REVISIT,
                    response.status(),
                    declared == null ? null : declared.base32());
        }
        ContentType type = response.contentType();
        return new Capture(
                UrlKey.of(url),
                timestamp,
                type == null ? "unk" : type.type(),
                response.status(),
                indexDigest(declared, response, check).base32());
    }

    /** A crawler may have hashed a head too, if that was not where it looked for one. */
    private static Digest indexDigest(@Nullable Digest declared, Response response, DigestCheck check)
            throws IOException {
        if (response.startsAsStored()) {
            return declared != null ? declared : check.body(Digest.SHA_1);
        }
        return declared != null && !declared.equals(check.body(Digest.SHA_1))
                ? declared
                : Digest.of(Digest.SHA_1, response.body());
    }

    /** A first segment is not cut short, but continued. */
    private static @Nullable Replayed replayed(Header header, Response response, @Nullable Segment segment)
            throws IOException {
        String sha256 = response.isAsStored() || segment != null
                ? null
                : response.digest(Digest.SHA_256).hex();
        String fragment = header.first("warc-truncated") != null || segment != null ? null : response.fragment();
        return sha256 == null && fragment == null ? null : new Replayed(sha256, fragment);
    }

    private static Content content(
            WarcRecord record, Payload payload, DigestCheck check, Capture capture, boolean sound) throws IOException {
        Header header = record.header();
        boolean reusable = sound && Reuse.allowed(record, payload);
        String framing = payload.isChunked() ? Content.CHUNKED : Content.PLAIN;
        if (record.type().equals("resource")) {
            framing = "resource " + Ascii.truncate(requireNonNullElse(header.first("content-type"), ""), 255, "");
        }
        Optional<Skeleton> skeleton =
                reusable && Reuse.mayBeRevisit(header) ? Skeleton.of(record, payload) : Optional.empty();
        String declared = header.first("warc-payload-digest");
        return new Content(
                check.payload(Digest.SHA_256).hex(),
                payload.size(),
                framing,
                ("sha1:" + capture.digest()).equals(declared) ? null : declared,
                header.length() + (payload.http() == null ? 0 : payload.http().length()),
                skeleton.map(Skeleton::checksum).orElse(null),
                reusable && Reuse.mayBeOriginal(header, capture.timestamp(), payload));
    }

    private static @Nullable String method(Payload request) {
        String line = request.http() == null ? "" : request.http().startLine();
        String method = Ascii.toUpperCase(line.substring(0, Math.max(0, line.indexOf(' '))));
        return method.isEmpty() || method.equals("GET") ? null : Ascii.truncate(method, 32, "");
    }

    private static Reference reference(Header header, Response response) {
        String profile = requireNonNullElse(header.uri("warc-profile"), "");
        return new Reference(
                profile.endsWith("server-not-modified") || Objects.equals(response.status(), 304),
                header.first("warc-refers-to"),
                header.uri("warc-refers-to-target-uri"),
                WarcDate.timestamp(header.first("warc-refers-to-date")).orElse(null),
                Digest.normalize(header.first("warc-payload-digest")));
    }

    private static @Nullable Segment segment(WarcRecord record, @Nullable String id) {
        Header header = record.header();
        OptionalLong number = WarcRecord.number(header.first("warc-segment-number"));
        String origin = record.type().equals("continuation") ? header.first("warc-segment-origin-id") : id;
        if (number.isEmpty() || origin == null) {
            return null;
        }
        OptionalLong total = WarcRecord.number(header.first("warc-segment-total-length"));
        return new Segment(
                Ascii.truncate(origin, 500, ""),
                number.getAsLong(),
                record.block().size(),
                total.isPresent() ? total.getAsLong() : null);
    }
}

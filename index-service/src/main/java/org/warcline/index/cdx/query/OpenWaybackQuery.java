package org.warcline.index.cdx.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.xml.XmlWriter;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.TypedUrl;
import org.warcline.warc.url.UrlKey;

/**
 * A query in OpenWayback's dialect, which is answered in XML. The parameter {@code q} holds terms of the form
 * name:value, whose values are URL-encoded a second time.
 */
record OpenWaybackQuery(
        boolean isPrefix,
        String urlKey,
        TimestampRange period,
        @Nullable Instant date,
        long offset,
        long limit) {
    /** Results after the page are counted up to this many. */
    private static final int COUNTED = 10_000;

    static OpenWaybackQuery parse(OpenWaybackParameters parameters) {
        Map<String, String> terms = terms(ParameterParser.required("q", parameters.q()));
        boolean isPrefix =
                ParameterParser.choice("type", terms.getOrDefault("type", "urlquery"), Type.class) == Type.PREFIXQUERY;
        long limit = parameters.count() != null
                ? parameters.count()
                : ParameterParser.number("limit", terms.getOrDefault("limit", "" + COUNTED), 1, Integer.MAX_VALUE);
        long offset = parameters.startPage() != null
                ? limit * Math.max(0, parameters.startPage() - 1)
                : ParameterParser.number("offset", terms.getOrDefault("offset", "0"), 0, Integer.MAX_VALUE);
        String url = TypedUrl.complete(ParameterParser.required("url", terms.get("url")));
        String date = terms.get("date");
        return new OpenWaybackQuery(
                isPrefix,
                isPrefix ? UrlKey.prefix(url) : UrlKey.of(url),
                TimestampRange.parse(
                        terms.getOrDefault("startdate", terms.get("from")),
                        terms.getOrDefault("enddate", terms.get("to"))),
                date == null ? null : ParameterParser.time("date", date),
                offset,
                limit);
    }

    /** Without those that are empty. */
    private static Map<String, String> terms(String query) {
        Map<String, String> terms = new HashMap<>();
        for (String term : query.split(" +")) {
            int colon = term.indexOf(':');
            if (colon < 0) {
                throw new InvalidParameterException("q", "must hold terms such as type:urlquery url:example.org");
            }
            terms.put(
                    term.substring(0, colon),
                    Octets.decode(Octets.unescape(
                            Octets.encode(term.substring(colon + 1).replace('+', ' ')))));
        }
        terms.values().removeIf(String::isEmpty);
        return terms;
    }

    private enum Type {
        URLQUERY,
        PREFIXQUERY
    }

    /** @param now the end of a period that has none */
    void writeTo(CdxIndex index, OutputStream out, Instant now) throws IOException {
        KeyRange range =
                isPrefix ? KeyRange.prefix(urlKey) : KeyRange.exact(urlKey).during(period);
        PeekingIterator<CdxLine> lines = Iterators.peekingIterator(Iterators.transform(
                Iterators.filter(
                        index.scan(range, false),
                        record ->
                                period.contains(requireNonNull(record.capture()).timestamp())),
                record -> CdxLine.of(index, record)));
        StoredRecord closest = date == null || isPrefix ? null : Iterators.getNext(index.closest(urlKey, date), null);
        StringWriter pending = new StringWriter();
        XmlWriter.write(pending, xml -> {
            xml.start("wayback");
            long found = 0;
            long returned = 0;
            for (; lines.hasNext() && found < Math.max(offset + limit, COUNTED); found++) {
                Map<String, Object> result = isPrefix ? url(lines) : capture(requireNonNull(lines.next()), closest);
                if (found >= offset && returned < limit) {
                    if (returned++ == 0) {
                        xml.start("results");
                    }
                    write("result", result, xml.newLine());
                    send(pending, out);
                }
            }
            if (returned == 0) {
                write(
                        "error",
                        ImmutableMap.of(
                                "title",
                                "Resource Not In Archive",
                                "message",
                                "The collection has no capture of this URL."),
                        xml);
            } else {
                write("request", request(returned, found, now), xml.newLine().end());
            }
            xml.end();
        });
        send(pending, out);
    }

    /** Flushing the stream itself would send a short answer in pieces, and count it among the long listings. */
    private static void send(StringWriter pending, OutputStream out) throws IOException {
        out.write(pending.toString().getBytes(UTF_8));
        pending.getBuffer().setLength(0);
    }

    private static void write(String name, Map<String, Object> fields, XmlWriter xml) throws IOException {
        xml.start(name);
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            xml.element(field.getKey(), field.getValue());
        }
        xml.end();
    }

    private static Map<String, Object> capture(CdxLine line, @Nullable StoredRecord closest) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("urlkey", line.capture().key());
        fields.put("url", CdxField.URL.text(line));
        fields.put("capturedate", line.capture().timestamp());
        fields.put("mimetype", line.capture().mime());
        fields.put("httpresponsecode", CdxField.STATUS.text(line));
        fields.put("digest", CdxField.DIGEST.text(line));
        fields.put("redirecturl", "-");
        fields.put("robotflags", "-");
        fields.put("file", line.record().file());
        fields.put("compressedoffset", line.record().offset());
        // OpenWayback calls the length an end offset.
        fields.put("compressedendoffset", line.record().length());
        if (line.record().equals(closest)) {
            fields.put("closest", true);
        }
        return fields;
    }

    /** Takes all the lines of the next URL key. */
    private static Map<String, Object> url(PeekingIterator<CdxLine> lines) {
        CdxLine first = requireNonNull(lines.next());
        CdxLine last = first;
        long captures = 1;
        long versions = 1;
        for (;
                lines.hasNext()
                        && requireNonNull(lines.peek())
                                .capture()
                                .key()
                                .equals(first.capture().key());
                captures++) {
            CdxLine next = requireNonNull(lines.next());
            versions += Objects.equals(last.digest(), next.digest()) ? 0 : 1;
            last = next;
        }
        return ImmutableMap.of(
                "urlkey",
                first.capture().key(),
                "originalurl",
                CdxField.URL.text(last),
                "numversions",
                versions,
                "numcaptures",
                captures,
                "firstcapturets",
                first.capture().timestamp(),
                "lastcapturets",
                last.capture().timestamp());
    }

    private Map<String, Object> request(long returned, long found, Instant now) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("startdate", period.from().isEmpty() ? "19960101000000" : Strings.padEnd(period.from(), 14, '0'));
        fields.put("enddate", period.to().isEmpty() ? WarcDate.timestamp(now) : Strings.padEnd(period.to(), 14, '9'));
        fields.put("type", isPrefix ? "prefixquery" : "urlquery");
        fields.put("firstreturned", offset);
        fields.put("url", urlKey);
        fields.put("resultsrequested", limit);
        fields.put("resultstype", isPrefix ? "resultstypeurl" : "resultstypecapture");
        fields.put("numreturned", returned);
        fields.put("numresults", found);
        return fields;
    }
}

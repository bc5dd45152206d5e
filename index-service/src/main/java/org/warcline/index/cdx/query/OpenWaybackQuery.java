package org.warcline.index.cdx.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.Xml;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.TypedUrl;
import org.warcline.warc.url.UrlKey;

/** A question in OpenWayback's dialect: {@code q} holds terms of the form name:value, each encoded a second time. */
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

    void writeTo(CdxIndex index, Sink out) throws IOException {
        KeyRange range =
                isPrefix ? KeyRange.prefix(urlKey) : KeyRange.exact(urlKey).during(period);
        PeekingIterator<CdxLine> lines = Iterators.peekingIterator(Iterators.transform(
                Iterators.filter(
                        index.scan(range, false),
                        record ->
                                period.contains(requireNonNull(record.capture()).timestamp())),
                record -> CdxLine.of(index, record)));
        StoredRecord closest = date == null || isPrefix ? null : Iterators.getNext(index.closest(urlKey, date), null);
        write(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<wayback>");
        long found = 0;
        long returned = 0;
        for (; lines.hasNext() && found < Math.max(offset + limit, COUNTED); found++) {
            String result = isPrefix ? url(lines) : capture(requireNonNull(lines.next()), closest);
            if (found >= offset && returned < limit) {
                write(out, (returned++ == 0 ? "<results>" : "") + "\n<result>" + result + "</result>");
            }
        }
        write(
                out,
                (returned == 0
                                ? "<error>"
                                        + elements(
                                                "title",
                                                "Resource Not In Archive",
                                                "message",
                                                "The collection has no capture of this URL.")
                                        + "</error>"
                                : "\n</results><request>" + request(returned, found) + "</request>")
                        + "</wayback>\n");
    }

    private static String capture(CdxLine line, @Nullable StoredRecord closest) {
        // OpenWayback calls the length an end offset.
        return elements(
                        "urlkey",
                        line.capture().key(),
                        "url",
                        CdxField.URL.text(line),
                        "capturedate",
                        line.capture().timestamp(),
                        "mimetype",
                        line.capture().mime(),
                        "httpresponsecode",
                        CdxField.STATUS.text(line),
                        "digest",
                        CdxField.DIGEST.text(line),
                        "redirecturl",
                        "-",
                        "robotflags",
                        "-",
                        "file",
                        line.record().file(),
                        "compressedoffset",
                        line.record().offset(),
                        "compressedendoffset",
                        line.record().length())
                + (line.record().equals(closest) ? elements("closest", true) : "");
    }

    /** Takes all the lines of the next URL key. */
    private static String url(PeekingIterator<CdxLine> lines) {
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
        return elements(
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

    private String request(long returned, long found) {
        return elements(
                "startdate",
                period.from().isEmpty() ? "19960101000000" : Strings.padEnd(period.from(), 14, '0'),
                "enddate",
                period.to().isEmpty() ? WarcDate.timestamp(Instant.now()) : Strings.padEnd(period.to(), 14, '9'),
                "type",
                isPrefix ? "prefixquery" : "urlquery",
                "firstreturned",
                offset,
                "url",
                urlKey,
                "resultsrequested",
                limit,
                "resultstype",
                isPrefix ? "resultstypeurl" : "resultstypecapture",
                "numreturned",
                returned,
                "numresults",
                found);
    }

    private static String elements(Object... namesAndValues) {
        StringBuilder xml = new StringBuilder();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            xml.append(Xml.element(namesAndValues[i].toString(), namesAndValues[i + 1].toString()));
        }
        return xml.toString();
    }

    private static void write(Sink out, String xml) throws IOException {
        out.write(xml.getBytes(UTF_8));
    }
}

package org.warcline.index.replay.memento;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.warcline.events.event.DerivedRecord;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.warc.url.Iri;

/** The links of RFC 7089, for one collection. */
public record MementoLinks(String base, String collection) {
    private static final DateTimeFormatter HTTP_DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM uuuu HH:mm:ss 'GMT'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);
    static final String LINK_FORMAT = "application/link-format";

    public static String datetime(Memento memento) {
        return HTTP_DATE.format(memento.record().instant());
    }

    static Optional<Instant> parse(String datetime) {
        try {
            return Optional.of(Instant.from(HTTP_DATE.parse(datetime.strip())));
        } catch (DateTimeException malformed) {
            return Optional.empty();
        }
    }

    static String original(String url) {
        return "<"
                + Iri.toUri(Iri.isAbsolute(url) ? url : "http://" + url)
                        .replaceFirst("^(\\w+://)%5B([^/]*)%5D", "$1[$2]")
                + ">; rel=\"original\"";
    }

    String timeGate(String url) {
        return "<" + base + "/web/" + collection + "/" + Iri.toUri(url) + ">; rel=\"timegate\"";
    }

    String timeMap(String url, String relation) {
        return "<" + base + "/web/" + collection + "/timemap/link/" + Iri.toUri(url) + ">; rel=\"" + relation
                + "\"; type=\"" + LINK_FORMAT + "\"";
    }

    String memento(Memento memento, String relation) {
        return "<" + base + memento.path() + ">; rel=\"" + relation + "\"; datetime=\"" + datetime(memento) + "\"";
    }

    String derived(DerivedRecord record) {
        return "<" + base + DerivedRecordReader.path(record) + ">; rel=\""
                + (record.isConversion() ? "alternate" : "describedby") + "\"; type=\"" + record.contentType() + "\"";
    }
}

package org.warcline.index.publish.oai.record;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.xml.XmlWriter;
import org.warcline.index.publish.signposting.DublinCore;
import org.warcline.warc.record.WarcDate;

/**
 * What a library's catalogue says of a collection or a web site, as one caller may see it.
 *
 * @param id the item's UUID
 * @param changed when it last changed
 * @param terms its Dublin Core, with exactly one title
 * @param period null for a collection that shows no capture
 * @param originalUrl null for a collection
 */
public record CatalogRecord(
        String id,
        Instant changed,
        SortedMap<String, List<String>> terms,
        @Nullable Period period,
        @Nullable String originalUrl,
        String archiveUrl) {
    /** The days of the first and the last capture. */
    public record Period(LocalDate first, LocalDate last) {
        static Period of(String firstTimestamp, String lastTimestamp) {
            return new Period(day(firstTimestamp), day(lastTimestamp));
        }

        private static LocalDate day(String timestamp) {
            return LocalDate.ofInstant(WarcDate.instant(timestamp).orElse(Instant.EPOCH), ZoneOffset.UTC);
        }

        String inWords() {
            return first.equals(last) ? "Captured on " + first + "." : "Captured from " + first + " to " + last + ".";
        }
    }

    public static final String URN = "urn:uuid:";

    List<String> values(String term) {
        return terms.getOrDefault(term, List.of());
    }

    /** As simple Dublin Core. */
    public void writeDublinCore(XmlWriter xml) throws IOException {
        ListMultimap<String, String> all = LinkedListMultimap.create();
        all.put("identifier", archiveUrl);
        terms.forEach(all::putAll);
        if (period != null) {
            all.put(
                    "date",
                    period.first.equals(period.last) ? period.first.toString() : period.first + "/" + period.last);
        }
        if (originalUrl != null) {
            all.put("source", originalUrl);
        }
        all.put("type", originalUrl == null ? "Collection" : "InteractiveResource");
        DublinCore.write(Multimaps.asMap(all), xml);
    }
}

package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.List;
import org.warcline.archive.copy.Located;
import org.warcline.archive.json.Json;
import org.warcline.archive.table.Replacement;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.record.WarcRecord;

/**
 * A hidden capture may be the original of revisits that are not hidden. This class keeps the original's URL out of what
 * readers see of those revisits.
 */
public final class HiddenOriginalFilter {
    private static final List<String> REFERENCE_FIELDS =
            List.of("WARC-Refers-To", "WARC-Refers-To-Target-URI", "WARC-Refers-To-Date");

    private HiddenOriginalFilter() {}

    /** Whether a full record, by its place, is hidden. */
    public static boolean isHidden(CdxIndex index, String submission, long ordinal) throws IOException {
        return !index.visibility().takedowns().hideNothing()
                && index.visibility()
                        .hides(
                                submission,
                                Located.find(index.holdings(), submission, ordinal)
                                        .row()
                                        .facts());
    }

    /** Whether a revisit takes its payload from a hidden capture. */
    static boolean hasHiddenOriginal(CdxIndex index, StoredRecord record) throws IOException {
        if (record.refersTo() != null) {
            return new RevisitResolver(index)
                    .original(record)
                    .filter(index.visibility()::hides)
                    .isPresent();
        }
        if (record.lender() == null) {
            return false;
        }
        List<String> parts = Splitter.on(' ').splitToList(record.lender());
        UrlAndTime original = parts.size() > 1
                ? new UrlAndTime(null, parts.get(1), parts.get(0))
                : new UrlAndTime(record.url(), requireNonNull(record.capture()).key(), parts.get(0));
        if (index.visibility().takedowns().hide(original)) {
            return true;
        }
        if (!index.visibility().takedowns().mayHaveMissed(original)) {
            return false;
        }

        Replacement revisit = Located.find(index.holdings(), record.submission(), record.ordinal())
                .row()
                .revisit();
        return revisit != null
                && isHidden(
                        index,
                        revisit.original().submission(),
                        revisit.original().ordinal());
    }

    /** Whether a revisit's header names a hidden capture. A crawler's may do so and lead to another, or to none. */
    public static boolean namesHiddenCapture(CdxIndex index, StoredRecord record) throws IOException {
        if (index.visibility().takedowns().hideNothing()) {
            return false;
        }
        Reference named = record.refersTo();
        return hasHiddenOriginal(index, record)
                || (named != null
                        && (index.visibility().hidesUrlNamedBy(record)
                                || new RevisitResolver(index)
                                        .referent(record)
                                        .filter(index.visibility()::hides)
                                        .isPresent()));
    }

    /** A revisit without the fields that name its original. */
    public static WarcRecord withoutReferences(WarcRecord revisit) {
        WarcRecord stripped = revisit;
        for (String name : REFERENCE_FIELDS) {
            stripped = stripped.with(name, null);
        }
        return stripped;
    }

    /** The JSON of a metadata record without its links, which were made absolute against the original's URL. */
    public static Bytes withoutLinks(Bytes description) throws IOException {
        ObjectNode json = Json.MAPPER.readValue(description.stream(), ObjectNode.class);
        json.remove("outlinks");
        return Bytes.of(Json.compact(json));
    }
}

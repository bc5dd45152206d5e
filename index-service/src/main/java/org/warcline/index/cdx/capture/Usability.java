package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RecordSegments;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.warc.facts.Segment;

/** How much of a file a capture replays, the best first. The index alone tells. */
enum Usability {
    WHOLE,
    FRAGMENT,
    NONE;

    static Usability of(CdxIndex index, StoredRecord record) {
        Integer status = requireNonNull(record.capture()).status();
        if (record.refersTo() != null) {
            return RevisitResolver.hasEmptyPayload(record) || ArchivedRedirects.isRedirect(status)
                    ? WHOLE
                    : new RevisitResolver(index)
                            .original(record)
                            .map(original -> ofPayload(index, original))
                            .orElse(NONE);
        }
        return Objects.equals(status, 304)
                ? MementoFinder.unmodified(index, record)
                        .map(earlier -> of(index, earlier))
                        .orElse(NONE)
                : ofPayload(index, record);
    }

    private static Usability ofPayload(CdxIndex index, StoredRecord record) {
        Segment segment = record.segment();
        if (requireNonNullElse(requireNonNull(record.capture()).status(), 200) < 200
                || (segment != null
                        && RecordSegments.of(index, segment.origin()).gap() != null)) {
            return NONE;
        }
        return record.fragment() == null ? WHOLE : FRAGMENT;
    }
}

package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;

/**
 * What a reader who opens a capture arrives at.
 *
 * @param shown the capture itself, or the one at the end of its redirects
 * @param obstacle why there is nothing to see, if that is so
 */
public record ReplayOutcome(Memento shown, @Nullable String obstacle) {
    private static final String NO_EARLIER_BODY =
            "The server answered \"not modified\" (304) with no body, and the collection has no earlier capture that has one.";

    public static ReplayOutcome of(CdxIndex index, Memento memento) throws IOException {
        ArchivedRedirects redirects = new ArchivedRedirects(index);
        String target = redirects.target(memento.record()).orElse(null);
        if (target == null) {
            return new ReplayOutcome(memento, lacksEarlierBody(index, memento) ? NO_EARLIER_BODY : null);
        }
        ArchivedRedirects.Destination destination = redirects.follow(memento.record(), target);
        Memento end = destination.end().orElse(null);
        if (end != null && Usability.of(index, end.record()) != Usability.NONE) {
            return new ReplayOutcome(end, null);
        }
        return new ReplayOutcome(
                memento,
                end == null && destination.loops()
                        ? "It is a redirect that leads round in a loop, and the collection has no page at any of the loop's URLs."
                        : "It is a redirect to %s, and the collection has no page there."
                                .formatted(Ascii.truncate(destination.lastTarget(), 300, "…")));
    }

    private static boolean lacksEarlierBody(CdxIndex index, Memento memento) {
        StoredRecord record = memento.record();
        return record.refersTo() == null
                && Objects.equals(requireNonNull(record.capture()).status(), 304)
                && MementoFinder.unmodified(index, record).isEmpty();
    }
}

package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.live.LiveCaptureErasures;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.live.LiveView;
import org.warcline.index.cdx.store.KeyRange;

/** Adds to the captures of a range those live ones that may be shown, and that have no real line yet. */
record LiveScan(CdxIndex index) {
    private static final Comparator<StoredRecord> ORDER = Comparator.comparing(
                    (StoredRecord record) -> requireNonNull(record.capture()).key())
            .thenComparing(record -> requireNonNull(record.capture()).timestamp());

    Iterator<StoredRecord> merged(Iterator<StoredRecord> stored, KeyRange range, boolean reverse) {
        Iterator<StoredRecord> live = Iterators.transform(
                Iterators.filter(
                        index.live().in(range, reverse),
                        entry -> requireNonNull(entry.record().capture()).key().startsWith(range.keyStart())
                                && isShown(entry)),
                LiveView.Entry::record);
        return withoutDoubles(Iterators.mergeSorted(List.of(stored, live), reverse ? ORDER.reversed() : ORDER));
    }

    /** A capture's real line has the same URL key, second and record ID. */
    private static Iterator<StoredRecord> withoutDoubles(Iterator<StoredRecord> all) {
        PeekingIterator<StoredRecord> records = Iterators.peekingIterator(all);
        return Iterators.concat(new AbstractIterator<Iterator<StoredRecord>>() {
            @Override
            protected @Nullable Iterator<StoredRecord> computeNext() {
                if (!records.hasNext()) {
                    return endOfData();
                }
                List<StoredRecord> second = new ArrayList<>(List.of(records.next()));
                while (records.hasNext() && ORDER.compare(requireNonNull(records.peek()), second.get(0)) == 0) {
                    second.add(records.next());
                }
                return second.stream()
                        .filter(one -> !one.isLive()
                                || second.stream()
                                        .noneMatch(other -> !other.isLive() && Objects.equals(other.id(), one.id())))
                        .sorted(Comparator.comparing(StoredRecord::isLive))
                        .iterator();
            }
        });
    }

    private boolean isShown(LiveView.Entry entry) {
        StoredRecord record = entry.record();
        UrlAndTime address = UrlAndTime.of(record.url(), requireNonNull(record.capture()));
        Takedowns takedowns = index.visibility().takedowns();
        return !takedowns.hide(address)
                && !LiveCaptureErasures.hide(takedowns, entry.since(), address)
                && !namesHidden(record, takedowns);
    }

    /** A stored revisit is rewritten in that case, which needs its submission. */
    private boolean namesHidden(StoredRecord record, Takedowns takedowns) {
        if (record.refersTo() == null || takedowns.hideNothing()) {
            return false;
        }
        RevisitResolver revisits = new RevisitResolver(index);
        return index.visibility().hidesUrlNamedBy(record)
                || Stream.of(revisits.referent(record), revisits.original(record))
                        .flatMap(Optional::stream)
                        .anyMatch(index.visibility()::hides);
    }
}

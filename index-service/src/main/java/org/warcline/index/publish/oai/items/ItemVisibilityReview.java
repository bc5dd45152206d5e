package org.warcline.index.publish.oai.items;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.time.Instant;
import java.util.stream.Stream;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;

/**
 * Works out, for one moment in a collection's past, who can see an item and when time alone will next change that.
 *
 * @param index with the blocked captures
 * @param entry the last log entry at that moment
 */
record ItemVisibilityReview(CdxIndex index, ItemStore store, RulesAtEntry rules, long entry, Instant time) {
    /** The item as it is after a change at this moment. */
    Item changed(Item item) {
        return scheduled(item).changedAt(time).seenBy(rules.audiences(time, takedowns -> isVisible(item, takedowns)));
    }

    Item scheduled(Item item) {
        String key = item.urlKey();
        return item.lapsingAt(
                key == null
                        ? null
                        : rules.nextLapse(
                                time,
                                from -> captures(item, from).map(ItemStore.Sighting::address),
                                scope -> item.ofCollection() || scope.names(key)));
    }

    /** Whether anybody can see a capture. If not, its arrival must not show in a datestamp. */
    boolean isShown(UrlAndTime capture) {
        return !rules.audiences(time, takedowns -> !takedowns.hide(capture)).isEmpty();
    }

    private boolean isVisible(Item item, Takedowns takedowns) {
        if (item.ofCollection()) {
            return !takedowns.submissions().isCollectionDeleted();
        }
        return records(item, "")
                        .anyMatch(record -> Item.showsSite(record.url(), requireNonNull(record.capture()))
                                && !takedowns.submissions().isUnlisted(record.submission())
                                && !takedowns.hide(sighting(record).address()))
                || store.described(item.id()).anyMatch(about -> !takedowns.hide(about));
    }

    /** From a timestamp on, by time. */
    Stream<ItemStore.Sighting> captures(Item item, String from) {
        return item.ofCollection()
                ? store.samples(from, false)
                : records(item, from).map(ItemVisibilityReview::sighting);
    }

    /** The index is of today, so what had not arrived by then is left out. */
    private Stream<StoredRecord> records(Item item, String from) {
        return item.urlKey() == null
                ? Stream.empty()
                : Streams.stream(index.scan(KeyRange.exact(item.urlKey()).during(new TimestampRange(from, "")), false))
                        .filter(record -> store.catalog()
                                .submission(record.submission())
                                .filter(submission -> submission.logFrom() < entry)
                                .isPresent());
    }

    private static ItemStore.Sighting sighting(StoredRecord record) {
        return new ItemStore.Sighting(
                record.submission(), record.ordinal(), UrlAndTime.of(record.url(), requireNonNull(record.capture())));
    }
}

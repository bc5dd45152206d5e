package org.warcline.index.publish.oai.items;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.warc.facts.Capture;

/** Takes a submission's captures, the titles that are derived from them, and curators' descriptions into the items. */
record ItemCaptureIndexer(Holdings holdings, ItemIds ids, ItemVisibilityReview review) {
    /** The index hears of a derived file a moment after the log does. A page that it has nothing for is waited for no longer. */
    private static final Duration TITLES_WITHIN = Duration.ofSeconds(15);

    private ItemStore store() {
        return review.store();
    }

    /** For a copy that is released or revised. Returns false, and changes nothing, while the index lacks it. */
    boolean addSubmission(String id) throws IOException {
        Released released = holdings.receipts().released(id).orElse(null);
        if (released == null
                || holdings.rules().takedowns().submissions().withdrawing().contains(id)) {
            return true;
        }
        if (!review.index().progress().hasIndexed(id, released.copy().generation())) {
            return false;
        }
        store().forget(id);
        Map<String, ItemStore.Sighting> firstOfDay = new HashMap<>();
        Map<String, ItemStore.Sighting> lastOfDay = new HashMap<>();
        Comparator<ItemStore.Sighting> byTime =
                Comparator.comparing(sighting -> sighting.address().timestamp());
        RecordTable.each(holdings, released.copy(), row -> {
            Capture capture = row.erased() == null ? row.facts().capture() : null;
            if (capture != null) {
                ItemStore.Sighting sighting = new ItemStore.Sighting(
                        id, row.ordinal(), UrlAndTime.of(row.facts().url(), capture));
                String day = capture.timestamp().substring(0, 8);
                firstOfDay.merge(day, sighting, BinaryOperator.minBy(byTime));
                lastOfDay.merge(day, sighting, BinaryOperator.maxBy(byTime));
                if (Item.showsSite(row.facts().url(), capture)
                        || store().withKey(capture.key()).isPresent()) {
                    addCapture(
                            itemOf(capture.key()),
                            sighting,
                            row.revisit() == null
                                    && capture.mime().contains("html")
                                    && Objects.equals(capture.status(), 200));
                }
            }
        });
        List<ItemStore.Sighting> samples = Stream.concat(firstOfDay.values().stream(), lastOfDay.values().stream())
                .toList();
        store().setSamples(id, samples);
        Item collection = itemOf(Item.COLLECTION);
        store().save(
                        samples.stream().anyMatch(sample -> review.isShown(sample.address()))
                                ? review.changed(collection)
                                : review.scheduled(collection));
        return true;
    }

    private void addCapture(Item item, ItemStore.Sighting capture, boolean isPage) {
        store().addSource(new ItemStore.Source(item.id(), capture, isPage));
        store().save(review.isShown(capture.address()) ? review.changed(item) : review.scheduled(item));
    }

    /** Returns false while the index may still lack the file. */
    boolean addTitles(String submission, DerivedName file, Instant now) throws IOException {
        for (ItemStore.Source source : store().sources(submission).toList()) {
            long ordinal = source.capture().ordinal();
            if (ordinal >= file.first()
                    && ordinal < file.first() + DerivedName.ORDINALS
                    && review.isShown(source.capture().address())) {
                if (source.isPage()
                        && Duration.between(review.time(), now).abs().compareTo(TITLES_WITHIN) < 0
                        && review.index().derived().of(submission, ordinal).isEmpty()) {
                    return false;
                }
                store().item(source.item()).map(review::changed).ifPresent(store()::save);
            }
        }
        return true;
    }

    /** @param entry the one that adds the file */
    void addAnnotations(StoredFile file, long entry) throws IOException {
        if (!holdings.store().exists(file.path())
                && RemovedFiles.of(holdings.log()).include(file.path(), entry)) {
            return;
        }
        boolean describesCollection = false;
        for (Annotation annotation : new Annotations(holdings).in(file.path())) {
            About about = annotation.about();
            describesCollection |= about.submission() == null;
            if (about.url() != null) {
                UrlAndTime address = UrlAndTime.of(about.url(), requireNonNull(about.timestamp()));
                Item item = itemOf(address.key());
                if (store().withKey(address.key()).isEmpty()) {
                    review.captures(item, "")
                            .forEach(capture -> store().addSource(new ItemStore.Source(item.id(), capture, false)));
                }
                store().addDescribed(item.id(), about);
                store().save(review.changed(item));
            }
        }
        if (describesCollection) {
            // Every record takes the collection's creator and rights, unless it has its own.
            store().withKeysFrom("").forEach(item -> store().save(item.changedAt(review.time())));
        }
    }

    /** An item that was erased comes back under its old ID. */
    Item itemOf(String urlKey) {
        String id = ids.of(urlKey);
        return store().item(id).map(known -> known.withKey(urlKey)).orElseGet(() -> Item.unseen(id, urlKey));
    }
}

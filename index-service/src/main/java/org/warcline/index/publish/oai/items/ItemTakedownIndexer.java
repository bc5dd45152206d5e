package org.warcline.index.publish.oai.items;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.UrlAndTime;

/** Takes a block, an erasure, a withdrawal or another order into the items that it concerns. */
record ItemTakedownIndexer(Holdings holdings, ItemVisibilityReview review) {
    /** Nothing else in the archive tells of what has been erased, and a replica that reads the log later must still report it as deleted. */
    record Deletions(Map<String, Set<String>> audiences) implements Versioned {}

    private ItemStore store() {
        return review.store();
    }

    void apply(Takedown order) throws IOException {
        boolean removes = List.of(Takedown.ERASED, Takedown.WITHDRAWN).contains(order.action());
        Map<String, Set<String>> deleted = new TreeMap<>();
        concerned(order).forEach(item -> {
            if (removes && !item.audiences().isEmpty()) {
                deleted.put(item.id(), item.audiences());
            }
            store().save(removes ? withoutRemoved(item, order) : changed(item, order));
        });
        store().withKey(Item.COLLECTION).ifPresent(collection -> store().save(changed(collection, order)));
        if (removes) {
            shareDeletions(deleted);
        }
        if (order.action().equals(Takedown.WITHDRAWN)) {
            store().forget(requireNonNull(order.submission()).id());
        }
    }

    /** A plain block shows nothing to anybody, so thousands of them need no review. */
    private Item changed(Item item, Takedown order) {
        return order.action().equals(Takedown.BLOCK) && order.terms() == null
                ? item.changedAt(review.time())
                : review.changed(item);
    }

    private Stream<Item> concerned(Takedown order) {
        if (order.hasScope()) {
            Scope scope = order.scope();
            return store().withKeysFrom(scope.pattern().path())
                    .filter(item -> !item.ofCollection() && item.urlKey() != null && scope.names(item.urlKey()));
        }
        return order.submission() == null
                ? Stream.empty()
                : order.submission().affected().stream()
                        .flatMap(store()::sources)
                        .map(ItemStore.Source::item)
                        .distinct()
                        .flatMap(id -> store().item(id).stream());
    }

    /** Forgets the URL of an item that has no capture left. */
    private Item withoutRemoved(Item item, Takedown order) {
        BiPredicate<@Nullable String, UrlAndTime> isRemoved = (submission, address) -> order.hasScope()
                ? order.scope().mayInclude(address)
                : requireNonNull(order.submission()).id().equals(submission);
        store().described(item.id())
                .filter(about -> isRemoved.test(
                        about.submission(),
                        UrlAndTime.of(requireNonNull(about.url()), requireNonNull(about.timestamp()))))
                .forEach(about -> store().removeDescribed(item.id(), about));
        boolean isLeft =
                review.captures(item, "").anyMatch(capture -> !isRemoved.test(capture.submission(), capture.address()));
        return (isLeft ? item : item.withKey(null).lapsingAt(null)).changedAt(review.time());
    }

    private void shareDeletions(Map<String, Set<String>> known) throws IOException {
        String path = ArchiveLayout.path(ArchiveLayout.DELETED_ITEMS, review.entry() + ".json");
        if (!known.isEmpty()) {
            holdings.store().put(path, Json.document(new Deletions(known)));
        }
        Json.read(holdings.store(), path, Deletions.class)
                .ifPresent(all -> all.audiences.forEach((id, audiences) -> store().save(store().item(id)
                        .orElseGet(() -> Item.unseen(id, null))
                        .seenBy(audiences)
                        .changedAt(review.time()))));
    }
}

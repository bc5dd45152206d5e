package org.warcline.index.publish.oai.items;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.warcline.archive.annotation.About;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.index.catalog.store.CatalogKeys;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.platform.state.StateChanges;
import org.warcline.platform.state.StateDatabase;

/** The items of one collection. They lie among its other keys in the catalogue, and go when those do. */
public record ItemStore(CollectionCatalog catalog) {
    /** A capture, as far as it is needed to tell who may see it. */
    public record Sighting(String submission, long ordinal, UrlAndTime address) {}

    /** A submission has this capture of an item, and it is a page whose title is yet to be derived if {@code isPage}. */
    record Source(String item, Sighting capture, boolean isPage) {}

    String prefix(String kind) {
        return catalog.keys().all() + "items " + kind + " ";
    }

    /** The last log entry that has been taken in. Empty until somebody has asked for the collection's records. */
    Optional<Long> progress() {
        return catalog.database().get(prefix("progress"), Long.class);
    }

    void setProgress(long entry) {
        put(prefix("progress"), entry);
    }

    public Optional<Item> item(String id) {
        return catalog.database().get(prefix("item") + id, Item.class);
    }

    Optional<Item> withKey(String urlKey) {
        return catalog.database()
                .get(prefix("url") + urlKey + " ", String.class)
                .flatMap(this::item);
    }

    /** In the order of their URL keys, so the collection comes first. */
    public Stream<Item> withKeysFrom(String start) {
        return items(catalog.database().scan(prefix("url") + start));
    }

    /** In the order of their {@linkplain Item#position positions}. */
    public Stream<Item> after(String position) {
        return items(catalog.database().scan(prefix("changed"), prefix("changed") + position, false));
    }

    Optional<Item> nextToLapse() {
        return items(catalog.database().scan(prefix("lapse"))).findFirst();
    }

    private Stream<Item> items(Stream<StateDatabase.Row> ids) {
        return ids.map(row -> item(row.value(String.class)))
                .filter(Optional::isPresent)
                .map(Optional::get);
    }

    void save(Item item) {
        StateChanges changes = new StateChanges(catalog.database());
        item(item.id()).ifPresent(before -> lookupKeys(before).forEach(changes::delete));
        lookupKeys(item).forEach(key -> changes.put(key, item.id()));
        changes.put(prefix("item") + item.id(), item);
        changes.store();
    }

    private List<String> lookupKeys(Item item) {
        List<String> keys = new ArrayList<>(List.of(prefix("changed") + item.position()));
        if (item.urlKey() != null) {
            keys.add(prefix("url") + item.urlKey() + " ");
        }
        if (item.nextLapse() != null) {
            keys.add(prefix("lapse") + item.nextLapse() + " " + item.id());
        }
        return keys;
    }

    /** The captures of an item that curators have described. */
    public Stream<About> described(String item) {
        return catalog.database().scan(prefix("described") + item + " ").map(row -> row.value(About.class));
    }

    void addDescribed(String item, About capture) {
        put(describedKey(item, capture), capture);
    }

    void removeDescribed(String item, About capture) {
        delete(List.of(describedKey(item, capture)));
    }

    private String describedKey(String item, About capture) {
        return prefix("described") + item + " " + capture.submission() + " " + capture.ordinal();
    }

    /** One for each item that a submission has a capture of. */
    Stream<Source> sources(String submission) {
        return catalog.database().scan(prefix("source") + submission + " ").map(row -> row.value(Source.class));
    }

    void addSource(Source source) {
        put(prefix("source") + source.capture.submission + " " + source.item, source);
    }

    /**
     * Captures from which the collection's first and last date can be told: the first and the last of each day in each submission.
     *
     * @param from the timestamp to start at, or an empty text
     */
    public Stream<Sighting> samples(String from, boolean reverse) {
        return catalog.database()
                .scan(prefix("sample"), from.isEmpty() ? null : prefix("sample") + from, reverse)
                .map(row -> row.value(Sighting.class));
    }

    void setSamples(String submission, Collection<Sighting> samples) {
        StateChanges changes = new StateChanges(catalog.database());
        List<String> keys = new ArrayList<>();
        for (Sighting sample : samples) {
            String key = prefix("sample") + sample.address.timestamp() + " " + submission;
            keys.add(key);
            changes.put(key, sample);
        }
        changes.put(prefix("samples") + submission, keys.toArray(String[]::new));
        changes.store();
    }

    /** Removes the sources and the samples of a submission. */
    void forget(String submission) {
        List<String> keys = new ArrayList<>(List.of(prefix("samples") + submission));
        catalog.database().get(keys.get(0), String[].class).ifPresent(samples -> keys.addAll(List.of(samples)));
        catalog.database().scan(prefix("source") + submission + " ").forEach(row -> keys.add(row.key()));
        delete(keys);
    }

    /** The log entries that have changed the rules, so that a restart need not read them again. */
    Stream<LogEntry> ruleChanges() {
        return catalog.database().scan(prefix("rule")).map(row -> row.value(LogEntry.class));
    }

    void addRuleChange(LogEntry entry) {
        put(prefix("rule") + CatalogKeys.place(entry.number(), 0), entry);
    }

    private void put(String key, Object value) {
        StateChanges changes = new StateChanges(catalog.database());
        changes.put(key, value);
        changes.store();
    }

    private void delete(List<String> keys) {
        StateChanges changes = new StateChanges(catalog.database());
        keys.forEach(changes::delete);
        changes.store();
    }
}

package org.warcline.ingest.harvest;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;
import org.warcline.archive.store.Store;
import org.warcline.ingest.input.InputLocations;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.SyncCounter;
import org.warcline.warc.record.WarcDate;

/**
 * Harvests a ResourceSync source. The first run is a baseline, which imports all of the Resource List; later runs
 * follow the Change List. A stored cursor says how far they have come, and moves only after a run in which nothing has
 * failed.
 */
record ResourceSyncHarvester(ResourceImporter importer, ResourceSyncEndpoints endpoints, Clock clock) {
    /**
     * When a Warcline lifts a block, its Change List does not name the files that became visible. So its baseline is
     * taken again this often.
     */
    private static final Duration BASELINE_EVERY = Duration.ofDays(1);

    /**
     * @param since every change before this time is in the collection
     * @param whole when the last baseline was taken
     */
    record Cursor(String since, String whole) implements Versioned {}

    SyncResult run() throws IOException {
        Register<Cursor> cursor = new Register<>(
                importer.holdings().store().under(importer.history().folder() + "/cursor"), Cursor.class);
        Cursor known = cursor.value().orElse(null);
        Instant since = known == null ? Instant.MIN : Instant.parse(known.since);
        Sitemap changeList =
                endpoints.changeList() == null ? null : importer.source().sitemap(endpoints.changeList());
        Map<String, String> period = changeList == null ? Map.of() : changeList.md();
        // A Change List that begins after the cursor has forgotten what came between.
        boolean isIncremental = known != null
                && changeList != null
                && !Sitemap.time(period, "from").orElse(Instant.MIN).isAfter(since)
                && !(endpoints.isWarcline()
                        && Instant.parse(known.whole).plus(BASELINE_EVERY).isBefore(clock.instant()));
        Sitemap resourceList = isIncremental ? null : importer.source().sitemap(endpoints.resourceList());
        Instant at = resourceList == null
                ? since
                : Sitemap.time(resourceList.md(), "at").orElse(Instant.EPOCH);
        // A Resource List from before the cursor would undo later changes.
        // The gap stays open until it is written again.
        boolean isStale = changeList != null && at.isAfter(Instant.EPOCH) && at.isBefore(since);
        Map<String, Sitemap.Entry> changes = changeList == null ? Map.of() : changesSince(changeList, at);
        SyncCounter counter = new SyncCounter();
        if (resourceList != null && !isStale) {
            baseline(resourceList, changes.keySet(), counter);
        }
        for (Sitemap.Entry change : changes.values()) {
            counter.attempt(
                    change.loc(),
                    () -> change.isDeletion() ? importer.importDeletion(change.loc()) : importEntry(change));
        }
        Instant reached = Stream.concat(
                        Stream.of("from", "until").map(name -> Sitemap.time(period, name)),
                        changes.values().stream().map(Sitemap.Entry::changed))
                .flatMap(Optional::stream)
                .reduce(at, BinaryOperator.maxBy(Comparator.naturalOrder()));
        Cursor next = new Cursor(
                reached.toString(), isIncremental ? requireNonNull(known).whole : WarcDate.of(clock.instant()));
        if (counter.isClean() && !isStale && !next.equals(known)) {
            cursor.set(next);
        }
        return counter.result(isIncremental || isStale ? "incremental" : "baseline");
    }

    /**
     * Only the last change to each resource counts, because its URL gives its present state. Times can tie, so those at
     * the cursor come again.
     */
    private Map<String, Sitemap.Entry> changesSince(Sitemap changeList, Instant since) throws IOException {
        Map<String, Sitemap.Entry> changes = new LinkedHashMap<>();
        importer.source()
                .visitLists(
                        changeList,
                        since,
                        list -> list.entries().stream()
                                .filter(change -> isWanted(change)
                                        && !Sitemap.time(change.md(), "datetime")
                                                .or(() -> hasDatetimes(list) ? Optional.empty() : change.changed())
                                                .orElse(Instant.MAX)
                                                .isBefore(since))
                                .forEach(change -> {
                                    changes.remove(change.loc());
                                    changes.put(change.loc(), change);
                                }));
        return changes;
    }

    /** In a list of version 1.1, lastmod says nothing of when a change was made. */
    private static boolean hasDatetimes(Sitemap list) {
        return list.entries().stream().limit(100).anyMatch(entry -> entry.md().containsKey("datetime"));
    }

    private void baseline(Sitemap resourceList, Set<String> changed, SyncCounter counter) throws IOException {
        for (String absent : visitResources(
                resourceList, changed, entry -> counter.attempt(entry.loc(), () -> importEntry(entry)))) {
            counter.attempt(absent, () -> importer.importDeletion(absent));
        }
    }

    private interface Visitor {
        void visit(Sitemap.Entry entry) throws IOException;
    }

    /**
     * Returns the resources that we have and that the lists lack, which is known only once every list has been read.
     */
    private List<String> visitResources(Sitemap resourceList, Set<String> skipped, Visitor visitor) throws IOException {
        Set<String> seen = skipped.stream()
                .map(ResourceIdentity::key)
                .map(Store::nameFor)
                .collect(Collectors.toCollection(HashSet::new));
        importer.source().visitLists(resourceList, Instant.MIN, list -> {
            for (Sitemap.Entry entry : list.entries()) {
                if (isWanted(entry) && seen.add(Store.nameFor(ResourceIdentity.key(entry.loc())))) {
                    visitor.visit(entry);
                }
            }
        });
        // When a Warcline stops listing a file, that has been blocked or rewritten, and not deleted.
        return endpoints.isWarcline() ? List.of() : importer.history().noLongerListed(seen);
    }

    /**
     * Of another Warcline only the WARC files are harvested, because this one makes its own derived files and
     * provenance.
     */
    private boolean isWanted(Sitemap.Entry entry) {
        return !endpoints.isWarcline()
                || (entry.loc().matches(".*/" + ArchiveLayout.WARCS + "/[^/]+") && !entry.isDeletion());
    }

    private SyncCounter.Outcome importEntry(Sitemap.Entry entry) throws IOException {
        return importer.importResource(
                ResourceIdentity.key(entry.loc()), entry, InputLocations.name(entry.loc()), true);
    }

    SyncResult audit() throws IOException {
        SyncCounter counter = new SyncCounter();
        Sitemap resourceList = importer.source().sitemap(endpoints.resourceList());
        Map<String, Sitemap.Entry> changes = endpoints.changeList() == null
                ? Map.of()
                : changesSince(
                        importer.source().sitemap(endpoints.changeList()),
                        Sitemap.time(resourceList.md(), "at").orElse(Instant.EPOCH));
        visitResources(
                        resourceList,
                        changes.keySet(),
                        entry -> importer.history().audit(ResourceIdentity.key(entry.loc()), entry, counter))
                .forEach(url -> counter.problem("no longer at the source: " + HttpUrl.shown(url)));
        for (Sitemap.Entry change : changes.values()) {
            importer.history().audit(ResourceIdentity.key(change.loc()), change, counter);
        }
        return counter.result("audit");
    }
}

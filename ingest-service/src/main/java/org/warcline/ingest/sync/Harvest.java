package org.warcline.ingest.sync;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.Register;
import org.warcline.archive.store.Store;
import org.warcline.ingest.source.Sources;
import org.warcline.service.api.Synced;
import org.warcline.service.resourcesync.Sitemap;
import org.warcline.service.settings.HttpUrl;

/**
 * Copies a ResourceSync source whose resources are to be ingested. The cursor moves only after a run in which nothing
 * has failed.
 */
record Harvest(Resources resources, Endpoints endpoints) {
    /** @param since every change before this time is in the collection */
    record Cursor(String since) implements Versioned {}

    Synced run() throws IOException {
        Register<Cursor> cursor =
                new Register<>(resources.holdings().store().under(resources.folder() + "/cursor"), Cursor.class);
        Instant since = cursor.value().map(known -> Instant.parse(known.since)).orElse(null);
        Sitemap changeList =
                endpoints.changeList() == null ? null : resources.source().sitemap(endpoints.changeList());
        // A Change List that begins after the cursor has forgotten what came between.
        boolean goesOn = since != null
                && changeList != null
                && !Sitemap.time(changeList.md(), "from").orElse(Instant.MIN).isAfter(since);
        Sitemap resourceList = goesOn ? null : resources.source().sitemap(endpoints.resourceList());
        Instant reached = resourceList == null
                ? requireNonNull(since)
                : Sitemap.time(resourceList.md(), "at").orElse(Instant.EPOCH);
        Map<String, Sitemap.Entry> changes = changeList == null ? Map.of() : changesSince(changeList, reached);
        Tally tally = new Tally();
        if (resourceList != null) {
            baseline(resourceList, changes.keySet(), tally);
            reached = Collections.max(List.of(
                    reached,
                    changeList == null
                            ? reached
                            : Sitemap.time(changeList.md(), "from").orElse(reached)));
        }
        for (Sitemap.Entry change : changes.values()) {
            tally.attempt(
                    change.loc(), () -> change.isDeletion() ? resources.noteDeletion(change.loc()) : take(change));
            reached = Collections.max(List.of(reached, change.changed().orElse(reached)));
        }
        if (tally.isClean() && !reached.equals(since)) {
            cursor.set(new Cursor(reached.toString()));
        }
        return tally.result(goesOn ? "incremental" : "baseline");
    }

    /**
     * Only the last change to each resource counts, because its URL gives its present state. Times can tie, so those at
     * the cursor come again.
     */
    private Map<String, Sitemap.Entry> changesSince(Sitemap changeList, Instant since) throws IOException {
        Map<String, Sitemap.Entry> changes = new LinkedHashMap<>();
        resources
                .source()
                .each(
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

    private void baseline(Sitemap resourceList, Set<String> changed, Tally tally) throws IOException {
        for (String absent : each(resourceList, changed, entry -> tally.attempt(entry.loc(), () -> take(entry)))) {
            tally.attempt(absent, () -> resources.noteDeletion(absent));
        }
    }

    private interface Visitor {
        void visit(Sitemap.Entry entry) throws IOException;
    }

    /**
     * Returns the resources that we have and that the lists lack, which is known only once every list has been read.
     */
    private List<String> each(Sitemap resourceList, Set<String> passedOver, Visitor visitor) throws IOException {
        Set<String> seen = passedOver.stream().map(Store::nameFor).collect(Collectors.toCollection(HashSet::new));
        resources.source().each(resourceList, Instant.MIN, list -> {
            for (Sitemap.Entry entry : list.entries()) {
                if (isWanted(entry) && seen.add(Store.nameFor(entry.loc()))) {
                    visitor.visit(entry);
                }
            }
        });
        return resources.others(seen);
    }

    /** Another Warcline's other files are its own account of these, and this one makes its own. */
    private boolean isWanted(Sitemap.Entry entry) {
        return !endpoints.isWarcline() || entry.loc().matches(".*/warcs/[^/]+");
    }

    private Tally.Outcome take(Sitemap.Entry entry) throws IOException {
        return resources.take(entry.loc(), entry, Sources.name(entry.loc()), true);
    }

    Synced audit() throws IOException {
        Tally tally = new Tally();
        Sitemap resourceList = resources.source().sitemap(endpoints.resourceList());
        Map<String, Sitemap.Entry> changes = endpoints.changeList() == null
                ? Map.of()
                : changesSince(
                        resources.source().sitemap(endpoints.changeList()),
                        Sitemap.time(resourceList.md(), "at").orElse(Instant.EPOCH));
        each(resourceList, changes.keySet(), entry -> compare(resources, entry.loc(), entry, tally))
                .forEach(url -> tally.problem("no longer at the source: " + HttpUrl.shown(url)));
        for (Sitemap.Entry change : changes.values()) {
            compare(resources, change.loc(), change, tally);
        }
        return tally.result("audit");
    }

    static void compare(Resources resources, String key, Sitemap.Entry entry, Tally tally) throws IOException {
        Resources.Mark mark = resources.taken(key);
        String version = Resources.version(entry);
        if (entry.isDeletion() != (mark == null || mark.sha256() == null)) {
            tally.problem(
                    (entry.isDeletion() ? "no longer at the source: " : "missing: ") + HttpUrl.shown(entry.loc()));
        } else if (mark != null
                && !version.isEmpty()
                && !mark.version().isEmpty()
                && !version.equals(mark.version())
                && !version.equals("sha256:" + mark.sha256())) {
            tally.problem("changed: " + HttpUrl.shown(entry.loc()));
        } else if (!entry.isDeletion()) {
            tally.add(Tally.Outcome.UNCHANGED);
        }
    }
}

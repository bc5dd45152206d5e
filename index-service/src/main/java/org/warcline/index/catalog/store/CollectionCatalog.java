package org.warcline.index.catalog.store;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.status.Totals;
import org.warcline.platform.state.StateDatabase;

/** Reads what the catalogue has of one collection. It makes no request to the archive, and its streams are lazy. */
public record CollectionCatalog(StateDatabase database, CatalogKeys keys) {
    /** The sums over the submissions of one day. */
    public record Day(String date, Totals totals) {}

    public CatalogProgress progress() {
        return database.get(keys.progress(), CatalogProgress.class).orElse(CatalogProgress.NONE);
    }

    public CollectionSummary summary() {
        return database.get(keys.summary(), CollectionSummary.class).orElse(CollectionSummary.NONE);
    }

    /** They count only the submissions that have an archive copy. */
    public List<Day> days() {
        return database.scan(keys.day(""))
                .map(row -> new Day(row.key().substring(keys.day("").length()), row.value(Totals.class)))
                .toList();
    }

    public SortedMap<String, MonthEntry> months() {
        SortedMap<String, MonthEntry> months = new TreeMap<>();
        database.scan(keys.month(""))
                .forEach(row -> months.put(row.key().substring(keys.month("").length()), row.value(MonthEntry.class)));
        return months;
    }

    public Optional<SubmissionEntry> submission(String id) {
        return database.get(keys.submission(id), SubmissionEntry.class);
    }

    /** In the order of the IDs. */
    public Stream<String> idsStartingWith(String start) {
        return database.scan(keys.submission(start))
                .map(row -> row.key().substring(keys.submission("").length()));
    }

    /** The same for all, with those whose receipt cannot be read. */
    public Stream<String> allIds() {
        Stream<String> unreadable = database.scan(keys.unreadable(""))
                .map(row -> row.key().substring(keys.unreadable("").length()))
                .filter(id -> submission(id).isEmpty());
        return Streams.stream(Iterators.mergeSorted(
                List.of(idsStartingWith("").iterator(), unreadable.iterator()), Comparator.<String>naturalOrder()));
    }

    public Stream<SubmissionEntry> latestFirst(long skipped) {
        return entries(database.scan(keys.byArrival(""), null, true).skip(skipped));
    }

    /**
     * The latest first, after those that have exactly the name.
     *
     * @param name a part of the name, in any case. Empty for all
     * @param state null for all
     * @param mostLookedAt among how many of the latest submissions a part of a name is looked for
     */
    public Stream<SubmissionEntry> matching(String name, @Nullable String state, long mostLookedAt) {
        Stream<StateDatabase.Row> latest =
                database.scan(state == null ? keys.byArrival("") : keys.byState(state, ""), null, true);
        if (name.isEmpty()) {
            return entries(latest);
        }
        String wanted = name.toLowerCase(Locale.ROOT);
        List<SubmissionEntry> exact =
                Lists.reverse(submissions(name, state, null).toList());
        return Streams.concat(
                exact.stream(),
                entries(latest.limit(mostLookedAt)
                                .filter(row ->
                                        row.key().toLowerCase(Locale.ROOT).contains(wanted)))
                        .filter(entry ->
                                entry.name().toLowerCase(Locale.ROOT).contains(wanted) && !exact.contains(entry)));
    }

    /** Those whose receipts show something that needs a person, the latest first. */
    public Stream<SubmissionEntry> withConcerns() {
        return entries(database.scan(keys.withConcerns(""), null, true));
    }

    public Stream<SubmissionEntry> inCustody() {
        return entries(database.scan(keys.inCustody("")));
    }

    /** In the order of their arrival. Each argument may be null, for any. */
    public Stream<SubmissionEntry> submissions(
            @Nullable String name, @Nullable String state, @Nullable SubmissionEntry after) {
        String prefix =
                name != null ? keys.byName(name, "") : state != null ? keys.byState(state, "") : keys.byArrival("");
        return entries(database.scan(prefix, after == null ? null : prefix + after.arrival(), false))
                .filter(entry -> state == null || entry.state().equals(state));
    }

    /** One for each submission that is left out of the lists and the totals, or whose receipt has lost a part. */
    public List<Concern> unreadable() {
        return database.scan(keys.unreadable(""))
                .map(row -> row.value(Concern.class))
                .toList();
    }

    /** All that the receipts show to need a person. */
    public List<Concern> concerns(Instant now) {
        List<Concern> all = new ArrayList<>(unreadable());
        entries(database.scan(keys.withConcerns(""))).forEach(entry -> all.addAll(entry.concerns()));
        inCustody()
                .forEach(
                        entry -> Concerns.stalled(entry.name(), entry.at(), now).ifPresent(all::add));
        return all;
    }

    /** In the order in which they were made. Without a submission, they are those of the collection itself. */
    public List<Annotation> annotations(@Nullable String submission, @Nullable Long ordinal) throws IOException {
        requireNoGap(LogGap::hasAnnotations);
        return database.scan(keys.annotation(submission, ordinal, ""))
                .map(row -> row.value(Annotation.class))
                .toList();
    }

    /** In the order of the log. */
    public Stream<WarcFileEntry> warcFiles(long skipped) throws IOException {
        requireNoGap(LogGap::hasFiles);
        return database.scan(keys.warcFile("")).skip(skipped).map(row -> row.value(WarcFileEntry.class));
    }

    public Stream<LogGap> gaps() {
        return database.scan(keys.gap("")).map(row -> row.value(LogGap.class));
    }

    private void requireNoGap(Predicate<LogGap> matters) throws IOException {
        Optional<LogGap> gap = gaps().filter(matters).findFirst();
        if (gap.isPresent()) {
            throw new IOException(gap.get().cause());
        }
    }

    private Stream<SubmissionEntry> entries(Stream<StateDatabase.Row> ids) {
        return ids.map(row -> submission(row.value(String.class)))
                .filter(Optional::isPresent)
                .map(Optional::get);
    }
}

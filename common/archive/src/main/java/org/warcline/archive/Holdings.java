package org.warcline.archive;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.adopted.AdoptedFiles;
import org.warcline.archive.adopted.AdoptingStore;
import org.warcline.archive.adopted.ExternalFiles;
import org.warcline.archive.copy.Copies;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.ChangeNotices;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.Rules;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.IndexGaps;
import org.warcline.archive.store.Store;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.TakedownViews;
import org.warcline.archive.takedown.Viewer;
import org.warcline.warc.bytes.Scratch;

/** The stored files of one collection. Paths in its store are relative to the collection's folder. */
public final class Holdings {
    /** For so long the rules are used without asking the store again. */
    public static final Duration RULES_KEPT = Duration.ofSeconds(1);

    /** The same while the notices vouch for them. This bounds the harm of a change that could not be announced. */
    public static final Duration RULES_KEPT_ON_NOTICE = Duration.ofSeconds(20);

    private static final long RECHECK_NANOS = Duration.ofMinutes(1).toNanos();

    /** @param checked when the entries were last read, and not only counted */
    private record Seen(Rules rules, long at, long checked) {}

    private record SeenGaps(List<String> names, long at) {}

    private final String name;
    private final Store store;
    private final Scratch scratch;
    private final ChangeNotices notices;
    private final Log log;
    private final AdoptedFiles adopted;

    /** It reads and keeps the rules. It is this object, unless this is what a viewer sees of that one. */
    private final Holdings stored;

    private final @Nullable Viewer viewer;
    private volatile @Nullable Seen seen;
    private volatile @Nullable SeenGaps seenGaps;
    private volatile @Nullable TakedownViews views;

    Holdings(String name, Store store, Scratch scratch, ChangeNotices notices, ExternalFiles outside) {
        this.name = name;
        this.adopted = new AdoptedFiles(store, outside, scratch.limit(), new AdoptionOwner(this));
        this.store = new AdoptingStore(store, adopted);
        this.scratch = scratch;
        this.notices = notices;
        this.stored = this;
        this.viewer = null;
        this.log = Log.of(this);
    }

    private Holdings(Holdings stored, Viewer viewer) {
        this.name = stored.name;
        this.store = stored.store;
        this.scratch = stored.scratch;
        this.notices = stored.notices;
        this.stored = stored;
        this.viewer = viewer;
        this.log = stored.log;
        this.adopted = stored.adopted;
    }

    /** The same collection, whose rules have only the blocks that hold for one viewer at one moment. */
    public Holdings seenBy(Viewer other) {
        return new Holdings(stored, other);
    }

    /** The same collection, in whose rules every block counts in full. Whatever outlasts a request must use this. */
    public Holdings asStored() {
        return stored;
    }

    private Rules viewed(Rules rules) {
        if (viewer == null || rules.takedowns().blocks().isEmpty()) {
            return rules;
        }
        TakedownViews known = stored.views;
        if (known == null || !known.areOf(rules.takedowns())) {
            known = new TakedownViews(rules.takedowns());
            stored.views = known;
        }
        return new Rules(rules.exists(), rules.last(), rules.settings(), known.seenBy(viewer), rules.isMirror());
    }

    public String name() {
        return name;
    }

    public Store store() {
        return store;
    }

    public Scratch scratch() {
        return scratch;
    }

    public Log log() {
        return log;
    }

    public ChangeNotices notices() {
        return notices;
    }

    public Receipts receipts() {
        return new Receipts(store);
    }

    public AdoptedFiles adopted() {
        return adopted;
    }

    public Copies copies() {
        return new Copies(this);
    }

    public boolean exists() throws IOException {
        return store.exists(ArchiveLayout.RECEIPTS) || store.exists(ArchiveLayout.LOG) || log.last() > 0;
    }

    /**
     * The rules as they were within the last second. Every request goes by them, and must not have to read the log. Their
     * {@code last} may be older, since ordinary entries do not have them read again.
     */
    public Rules rules() throws IOException {
        Rules recent = recentRules();
        return recent != null ? recent : currentRules();
    }

    /** Recent rules that have been read at least up to a log entry. */
    public Rules rulesUpTo(long entry) throws IOException {
        Rules recent = recentRules();
        return recent != null && recent.last() >= entry ? recent : currentRules();
    }

    /** The same, or null if that would mean waiting for the store. */
    public @Nullable Rules recentRules() {
        Seen last = stored.seen;
        return last != null && stillHolds(last.at) ? viewed(last.rules) : null;
    }

    private boolean stillHolds(long readAt) {
        Duration age = Duration.ofNanos(System.nanoTime() - readAt);
        return switch (notices.rulesSince(name, readAt)) {
            case CHANGED -> false;
            case UNCHANGED -> age.compareTo(RULES_KEPT_ON_NOTICE) < 0;
            case UNKNOWN -> age.compareTo(RULES_KEPT) < 0;
        };
    }

    public Rules currentRules() throws IOException {
        return viewed(stored.readRules());
    }

    private synchronized Rules readRules() throws IOException {
        long now = System.nanoTime();
        Seen last = seen;
        Rules before = last == null ? null : last.rules;
        // An entry can be damaged, or be found to have been skipped, while the log does not grow.
        Seen next = last == null || now - last.checked > RECHECK_NANOS
                ? new Seen(Rules.readAgain(this, before), now, now)
                : new Seen(Rules.read(this, before), now, last.checked);
        seen = next;
        return next.rules;
    }

    /** The {@link IndexGaps#names} as they were within the last second. */
    public List<String> gaps() throws IOException {
        List<String> names = recentGaps();
        if (names == null) {
            long now = System.nanoTime();
            names = new IndexGaps(this).names();
            stored.seenGaps = new SeenGaps(names, now);
        }
        return names;
    }

    /** The same, or null if that would mean waiting for the store. */
    public @Nullable List<String> recentGaps() {
        SeenGaps last = stored.seenGaps;
        // Once a gap is closed, the next request must succeed.
        return last != null && last.names.isEmpty() && stillHolds(last.at) ? last.names : null;
    }

    /** Brings the collection back if it has been deleted. */
    public void createAgain(Rules current) throws IOException {
        if (current.takedowns().submissions().isCollectionDeleted()) {
            log.order(Takedown.ofCollection(name, Takedown.CREATE, "It is used again.", Software.NAME));
            currentRules();
        }
    }

    /** Begins a step of the work on a submission, or begins it again. */
    public Step step(Accepted submission, String name) throws IOException {
        return new Step(store, log, submission.id() + " " + name, submission.logFrom());
    }
}

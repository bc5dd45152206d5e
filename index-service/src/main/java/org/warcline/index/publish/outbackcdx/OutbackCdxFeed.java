package org.warcline.index.publish.outbackcdx;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptedFiles;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Register;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.takedown.OrderSubject;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.Viewer;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.log.LogCursor;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.settings.IndexSettings;

/**
 * Keeps an OutbackCDX server up to date. It posts the index lines of each finished file, and deletes those that a block
 * or an erasure covers, and those of a file that is superseded or withdrawn. It has what a reader at no access point may see. A line that is posted twice does no harm.
 */
public final class OutbackCdxFeed implements LogListener {
    private final URI target;
    private final IndexSettings.Feed settings;
    private final Clock clock;
    private final FeedLapses lapses;
    private final ShardProvider shards;

    private final Map<String, String> latestRebuilds = new HashMap<>();

    public OutbackCdxFeed(URI target, IndexSettings.Feed settings, ShardProvider shards, Clock clock) {
        this.target = target;
        this.settings = settings;
        this.clock = clock;
        this.lapses = new FeedLapses(target.toString());
        this.shards = shards;
    }

    @Override
    public String name() {
        return "feed";
    }

    /** Each target has its own cursors, so a new one gets everything. */
    private Register<LogCursor> register(Holdings holdings) {
        return Register.of(holdings.store(), ArchiveLayout.FEED_CURSORS, target.toString(), LogCursor.class);
    }

    @Override
    public long position(Holdings holdings) throws IOException {
        if (!settings.takes(holdings.name())) {
            takeBack(holdings);
            return holdings.log().last();
        }
        String rebuildId = LogCursor.latestRebuild(holdings, shards);
        latestRebuilds.put(holdings.name(), rebuildId);

        return register(holdings)
                .value()
                .filter(cursor -> cursor.isAfterRebuild(rebuildId))
                .map(LogCursor::number)
                .orElse(0L);
    }

    /** Lines that stayed there would hear of no later block. */
    private void takeBack(Holdings holdings) throws IOException {
        if (register(holdings).value().isPresent()) {
            OutbackCdxClient outback = clientOf(holdings);
            outback.delete("*", any -> true);
            outback.flush();
            register(holdings).clear();
        }
    }

    private OutbackCdxClient clientOf(Holdings holdings) {
        return new OutbackCdxClient(target, settings.token().text(), holdings.name());
    }

    @Override
    public void followClock(Holdings holdings) throws IOException {
        Instant now = clock.instant();
        if (settings.takes(holdings.name())) {
            lapses.postDue(holdings, now, lapsed -> {
                CdxIndex index = new CdxIndex(holdings.seenBy(Viewer.anybodyAt(now)), shards);
                OutbackCdxClient outback = clientOf(holdings);
                for (Scope scope : lapsed) {
                    new ScopeUpdate(index, outback).postShown(scope);
                }
                outback.flush();
            });
        }
    }

    @Override
    public String positionMark(Holdings holdings) throws IOException {
        return LogCursor.latestRebuild(holdings, shards);
    }

    @Override
    public void apply(Holdings holdings, LogEntry entry) throws IOException {
        Takedown takedown = entry.takedown();
        OrderSubject subject = takedown == null ? null : takedown.submission();
        if (takedown == null ? !entry.isFinalCopy() : !takedown.hasScope() && subject == null) {
            return;
        }
        holdings.currentRules();
        Viewer anybody = Viewer.anybodyAt(clock.instant());
        if (holdings.rules().takedowns().dependOnViewer()) {
            lapses.begin(holdings, anybody.now());
        }
        CdxIndex index = new CdxIndex(holdings.seenBy(anybody), shards);
        OutbackCdxClient outback = clientOf(holdings);
        if (takedown == null) {
            postFile(index, entry.submission().orElseThrow(), entry.removed(), outback);
        } else if (subject != null && takedown.action().equals(Takedown.SUPERSEDE)) {
            deleteSuperseded(index, subject, outback);
        } else if (subject != null && takedown.action().equals(Takedown.WITHDRAWN)) {
            deleteWithdrawn(index, subject, requireNonNull(takedown.finishes()), outback);
        } else if (takedown.lifts() != null) {
            new ScopeUpdate(index, outback).postShown(takedown.scope());
        } else if (subject == null) {
            Optional<Scope> scope = takedown.hiddenFrom(anybody);
            if (scope.isPresent()) {
                new ScopeUpdate(index, outback).takeDown(takedown, scope.get());
            }
        }
        outback.flush();
    }

    private static void deleteSuperseded(CdxIndex index, OrderSubject subject, OutbackCdxClient outback)
            throws IOException {
        Holdings holdings = index.holdings();
        Archived copy = holdings.receipts().latestCopy(subject.id()).orElse(null);
        if (copy != null && !index.visibility().lists(subject.id())) {
            RecordTable.each(holdings, copy, row -> {
                if (row.facts().capture() != null) {
                    outback.deleteLinesOf(
                            StoredRecord.of(holdings.name(), subject.id(), copy, row), line -> isOf(subject, line));
                }
            });
        }
    }

    private static void deleteWithdrawn(CdxIndex index, OrderSubject subject, long order, OutbackCdxClient outback)
            throws IOException {
        WithdrawalRecord.read(
                index.holdings(),
                WithdrawalRecord.paths(order).get(1),
                WithdrawalRecord.SITE_LINE,
                site -> outback.delete(site + (site.endsWith(":") ? "*" : "/*"), line -> isOf(subject, line)));
        for (String relisted : requireNonNullElse(subject.relists(), List.<String>of())) {
            if (index.holdings().receipts().released(relisted).isPresent()) {
                postFile(index, relisted, List.of(), outback);
            }
        }
    }

    private static boolean isOf(OrderSubject submission, OutbackCdxLine line) {
        return line.file().startsWith(submission.stem() + "-")
                || line.file().startsWith(AdoptedFiles.MARK + submission.stem() + "-")
                || line.file().startsWith("whole-" + submission.id());
    }

    private static void postFile(CdxIndex index, String submission, List<StoredFile> removed, OutbackCdxClient outback)
            throws IOException {
        Holdings holdings = index.holdings();
        if (!index.visibility().lists(submission)) {
            return;
        }
        Released released = holdings.receipts()
                .released(submission)
                .orElseThrow(() -> new NoSuchFileException(Receipts.releasedPath(submission)));
        // The digest of a crawler's revisit may come from an original in the same file.
        if (!index.progress().hasIndexed(submission, released.copy().generation())) {
            throw new IndexUnavailableException("it has yet to take in this submission");
        }
        Set<String> replaced = removed.stream().map(StoredFile::name).collect(Collectors.toSet());
        Accepted accepted = holdings.receipts()
                .accepted(submission)
                .orElseThrow(() -> new NoSuchFileException(Receipts.acceptedPath(submission)));
        RecordTable.each(holdings, released.copy(), row -> {
            if (row.facts().capture() != null && !index.visibility().takedowns().hide(row.facts())) {
                StoredRecord record = index.asIndexed(accepted, released.copy(), row);
                if (released.erasure() != null) {
                    outback.deleteLinesOf(
                            record,
                            line -> replaced.contains(line.file())
                                    || line.file().startsWith("whole-" + submission));
                }
                outback.add(index, record);
            }
        });
    }

    @Override
    public void commit(Holdings holdings, long number, boolean isEnd) throws IOException {
        register(holdings).set(LogCursor.at(holdings, requireNonNull(latestRebuilds.get(holdings.name())), number));
    }

    @Override
    public long lag(Holdings holdings) throws IOException {
        long position = register(holdings).value().map(LogCursor::number).orElse(0L);
        return settings.takes(holdings.name()) ? holdings.log().last() - position : 0;
    }

    @Override
    public void close() {}
}

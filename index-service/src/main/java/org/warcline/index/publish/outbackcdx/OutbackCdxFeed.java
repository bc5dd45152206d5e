package org.warcline.index.publish.outbackcdx;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.warcline.archive.Holdings;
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
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.log.LogCursor;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.cdx.capture.ExpandedRevisit;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.query.CdxLine;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.warc.url.UrlKey;
import org.warcline.warc.url.UrlPattern;

/**
 * Keeps an OutbackCDX server up to date. It posts the index lines of each finished file, and deletes those that a block
 * or an erasure covers, and those of a file that is superseded or withdrawn. A line that is posted twice does no harm.
 */
public final class OutbackCdxFeed implements LogListener {
    private final URI target;
    private final String token;
    private final ShardProvider shards;

    private final Map<String, String> latestRebuilds = new HashMap<>();

    public OutbackCdxFeed(URI target, String token, ShardProvider shards) {
        this.target = target;
        this.token = token;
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
        String rebuildId = LogCursor.latestRebuild(holdings, shards);
        latestRebuilds.put(holdings.name(), rebuildId);

        return register(holdings)
                .value()
                .filter(cursor -> cursor.isAfterRebuild(rebuildId))
                .map(LogCursor::number)
                .orElse(0L);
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
        CdxIndex index = new CdxIndex(holdings, shards);
        OutbackCdxClient outback = new OutbackCdxClient(target, token, holdings.name());
        if (takedown == null) {
            postFile(index, entry.submission().orElseThrow(), entry.removed(), outback);
        } else if (subject != null && takedown.action().equals(Takedown.SUPERSEDE)) {
            deleteSuperseded(index, subject, outback);
        } else if (subject != null && takedown.action().equals(Takedown.WITHDRAWN)) {
            deleteWithdrawn(index, subject, requireNonNull(takedown.finishes()), outback);
        } else if (subject == null) {
            takeDown(index, takedown, outback);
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

    private static boolean isOf(OrderSubject submission, String[] line) {
        return line[10].startsWith(submission.stem() + "-") || line[10].startsWith("whole-" + submission.id());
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
                            record, line -> replaced.contains(line[10]) || line[10].startsWith("whole-" + submission));
                }
                outback.add(CdxLine.of(index, record).text());
            }
        });
    }

    /** Brings up to date the lines of the captures that it covers, and of the revisits of their payloads. */
    private static void takeDown(CdxIndex index, Takedown takedown, OutbackCdxClient outback) throws IOException {
        Scope scope = takedown.scope();
        // OutbackCDX does not take a folder's own page for one below it, as we do.
        String asked = scope.pattern().kind() == UrlPattern.Kind.DOMAIN
                ? takedown.url().replaceFirst("^[^*]*(\\*[^/]*).*", "$1")
                : takedown.url().replaceFirst("/\\*$", "*");
        // Only a line's key has the parameters of a POST.
        Predicate<String[]> isCovered = line -> scope.covers(UrlKey.of(line[2]), line[1])
                || (OutbackCdxClient.isPostKey(line[0]) && scope.covers(line[0], line[1]));
        if (scope.pattern().kind() == UrlPattern.Kind.EXACT) {
            outback.deleteWithPosts(asked, isCovered);
        } else {
            outback.delete(asked, isCovered);
        }
        Set<String> payloads = new HashSet<>();
        for (Iterator<StoredRecord> covered = index.withBlocked().in(scope); covered.hasNext(); ) {
            StoredRecord record = covered.next();
            if (!index.visibility().hides(record) && index.visibility().lists(record.submission())) {
                outback.add(CdxLine.of(index, record).text());
            }
            Optional.ofNullable(record.sha256()).ifPresent(payloads::add);
        }
        for (String sha256 : payloads) {
            for (Iterator<StoredRecord> samePayload = new CapturesByPayload(index).captures(sha256, position -> true);
                    samePayload.hasNext(); ) {
                StoredRecord record = samePayload.next();
                if (record.type().equals("revisit")) {
                    outback.deleteLinesOf(
                            record,
                            line -> line[10].equals(ExpandedRevisit.fileName(record))
                                    || (line[10].equals(record.file()) && line[9].equals("" + record.offset())));
                    outback.add(CdxLine.of(index, record).text());
                }
            }
        }
    }

    @Override
    public void commit(Holdings holdings, long number, boolean isEnd) throws IOException {
        register(holdings).set(LogCursor.at(holdings, requireNonNull(latestRebuilds.get(holdings.name())), number));
    }

    @Override
    public long lag(Holdings holdings) throws IOException {
        long position = register(holdings).value().map(LogCursor::number).orElse(0L);
        return holdings.log().last() - position;
    }

    @Override
    public void close() {}
}

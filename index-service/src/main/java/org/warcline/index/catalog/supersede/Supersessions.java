package org.warcline.index.catalog.supersede;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Streams;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.Software;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.OrderSubject;
import org.warcline.archive.takedown.SubmissionOrders;
import org.warcline.archive.takedown.Takedown;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.http.RuleChangeWait;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Facts;

/** Compares a released submission with those that share its captures, and logs it if one supersedes the other. */
@Singleton
public final class Supersessions {
    private static final Logger LOG = LoggerFactory.getLogger(Supersessions.class);
    /** A cut takes the end of a file, and a failing disk any part. So captures from all through it are looked up. */
    private static final int PROBES = 8;

    private static final int LONGEST_SEARCH_FOR_A_CAPTURE = 64;
    private static final int MOST_CANDIDATES = 20;

    private final ShardProvider shards;
    private final UpgradeCheck upgrade;
    private final RuleChangeWait replicas;
    /** The latest that have been compared, by collection, ID and first log entry. */
    private final Cache<String, Boolean> compared =
            CacheBuilder.newBuilder().maximumSize(10_000).build();

    Supersessions(ShardProvider shards, UpgradeCheck upgrade, RuleChangeWait replicas) {
        this.shards = shards;
        this.upgrade = upgrade;
        this.replicas = replicas;
    }

    /**
     * The submission must be in the index. Of two that arrive together, the one that is compared last finds the other.
     *
     * @return false if this must be done again once all processes are upgraded
     */
    public boolean settle(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        String key = holdings.name() + " " + submission.id() + " " + submission.logFrom();
        if (compared.getIfPresent(key) != null || holdings.rules().isMirror()) {
            return true;
        }
        try {
            for (String id : candidates(holdings, submission, copy)) {
                if (!settle(holdings, submission.id(), id) || !settle(holdings, id, submission.id())) {
                    return false;
                }
            }
        } catch (IOException e) {
            if (!Failures.isDamage(e)) {
                throw e;
            }
            // Both stay listed, which loses nothing. Submitting either again mends it, and has them compared.
            LOG.warn(
                    "{} could not be compared with the files that share its captures: {}",
                    submission.name(),
                    Failures.describe(e));
            return true;
        }
        compared.put(key, true);
        return true;
    }

    private boolean settle(Holdings holdings, String wholeId, String partId) throws IOException {
        Rules rules = holdings.currentRules();
        SubmissionOrders orders = rules.takedowns().submissions();
        if (orders.supersededBy().containsEntry(partId, wholeId)
                || orders.withdrawing().contains(wholeId)
                || orders.withdrawing().contains(partId)) {
            return true;
        }
        Receipt whole = released(holdings, wholeId);
        Receipt part = whole == null ? null : released(holdings, partId);
        if (whole == null
                || part == null
                || !SupersessionCheck.maySupersede(whole.accepted(), part.accepted())
                || !SupersessionCheck.holds(holdings, whole, part)) {
            return true;
        }
        if (!upgrade.isFinished()) {
            return false;
        }
        holdings.log()
                .order(Takedown.about(
                        OrderSubject.superseded(part.accepted(), wholeId, rules.last()),
                        Takedown.SUPERSEDE,
                        whole.accepted().name() + " holds all its records.",
                        Software.NAME));
        replicas.untilInForce(holdings);
        return true;
    }

    private static @Nullable Receipt released(Holdings holdings, String id) throws IOException {
        return holdings.receipts()
                .receipt(id)
                .filter(receipt -> receipt.released() != null)
                .orElse(null);
    }

    private Set<String> candidates(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        CdxIndex index = new CdxIndex(holdings, shards).withBlocked();
        Set<String> found = new LinkedHashSet<>();
        for (Facts probe : probes(holdings, copy)) {
            Capture capture = requireNonNull(probe.capture());
            Streams.stream(index.exact(capture.key(), capture.timestamp()))
                    .filter(other -> !other.submission().equals(submission.id())
                            && (submission.framing().migrated() || Objects.equals(other.id(), probe.id())))
                    .limit(MOST_CANDIDATES)
                    .forEach(other -> found.add(other.submission()));
        }
        return found;
    }

    /** The first capture, the last, and some in between. */
    private static Collection<Facts> probes(Holdings holdings, Archived copy) throws IOException {
        Map<Long, Facts> probes = new TreeMap<>();
        try (RecordTable table = RecordTable.recent(holdings, copy.table().path())) {
            for (int probe = 0; probe <= PROBES && copy.captures() > 0; probe++) {
                long start = (copy.records() - 1) * probe / PROBES;
                for (int step = 0; step < LONGEST_SEARCH_FOR_A_CAPTURE; step++) {
                    long ordinal = probe < PROBES ? start + step : start - step;
                    Row row = ordinal < 0 ? null : table.row(ordinal);
                    if (row != null && row.facts().capture() != null) {
                        probes.put(ordinal, row.facts());
                        break;
                    }
                }
            }
        }
        return probes.values();
    }
}

package org.warcline.convert.derive;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.store.Register;

/**
 * Asks for a round of derivation for each submission that lacks a policy. A new policy concerns every submission. With
 * the policy of the last time, it looks only at those that have come or changed since.
 */
final class RoundRequests {
    private static final int RECEIPTS_A_STEP = 1000;

    /** @param asked those whose rounds had yet to be done */
    record LastRun(String policy, long entry, List<String> asked) implements Versioned {}

    /** Has some replica do the round that was asked for. */
    interface Announcer {
        void announce(Accepted submission) throws IOException;
    }

    private final Holdings holdings;
    private final String policy;
    private final long longLog;
    private final Announcer announcer;
    private final Register<LastRun> register;
    private final List<String> asked = new ArrayList<>();
    private @Nullable Concern problem;

    /** @param longLog in a shorter one, every receipt is read. That costs little, and finds marks that were deleted by hand */
    RoundRequests(Holdings holdings, String policy, long longLog, Announcer announcer) {
        this.longLog = longLog;
        this.holdings = holdings;
        this.policy = policy;
        this.announcer = announcer;
        this.register = new Register<>(holdings.store().under(ArchiveLayout.LAST_DERIVE), LastRun.class);
    }

    /** Returns the IDs of the submissions. */
    List<String> ask() throws IOException {
        long last = holdings.log().last();
        Set<String> changed = changedUpTo(last);
        if (changed != null) {
            for (List<String> ids : Lists.partition(List.copyOf(changed), RECEIPTS_A_STEP)) {
                askAmong(ids);
            }
        } else {
            holdings.receipts().forEachPage("", RECEIPTS_A_STEP, this::askAmong);
        }
        if (problem != null) {
            throw new IOException(problem.cause() + " The other submissions are being derived from.");
        }
        if (last >= longLog && asked.size() <= RECEIPTS_A_STEP) {
            register.set(new LastRun(policy, last, asked));
        } else if (changed == null) {
            register.clear();
        }
        return asked;
    }

    /** Null if any submission may lack the policy. */
    private @Nullable Set<String> changedUpTo(long last) throws IOException {
        try {
            LastRun before = register.value().orElse(null);
            if (before == null || !before.policy.equals(policy) || before.entry > last) {
                return null;
            }
            Set<String> changed = new HashSet<>(before.asked);
            Custody.list(holdings.store()).forEach(incoming -> changed.add(incoming.submission()));
            // A submission that has just left incoming/ is within the log as it is now.
            for (long number = before.entry + 1, end = holdings.log().last(); number <= end; number++) {
                holdings.log().require(number).submission().ifPresent(changed::add);
            }
            return changed;
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return null;
            }
            throw e;
        }
    }

    private void askAmong(List<String> ids) throws IOException {
        ReceiptListing listing = ReceiptListing.of(holdings, ids, false);
        problem = problem != null ? problem : Iterables.getFirst(listing.problems(), null);
        for (Receipt receipt : listing.receipts()) {
            if (receipt.accepted().attachedTo() == null
                    && (receipt.derived() == null
                            || receipt.awaitsDerivation()
                            || !receipt.derived().policy().equals(policy))) {
                holdings.receipts().rounds(receipt.accepted()).ask();
                holdings.notices()
                        .workChanged(holdings.name(), receipt.accepted().id());
                announcer.announce(receipt.accepted());
                asked.add(receipt.accepted().id());
            }
        }
    }
}

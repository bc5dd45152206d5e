package org.warcline.dedupe.erase;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.copy.Located;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.takedown.Address;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.dedupe.announce.Holders;
import org.warcline.events.run.Ownership;

/**
 * Carries out one erasure. It keeps nothing that the archive does not say, so another process can take over at any
 * point.
 */
final class Erasure {
    /** A custody with no receipt after this long is a dead process's. */
    private static final Duration ACKNOWLEDGED_WITHIN = Duration.ofMinutes(2);

    final Order order;
    private final Holdings holdings;
    private final Holders holders;
    private @Nullable Set<String> involved;

    Erasure(Holdings holdings, Holders holders, Order order) {
        this.holdings = holdings;
        this.holders = holders;
        this.order = order;
    }

    static List<Receipt> archived(Holdings holdings) throws IOException {
        return holdings.receipts().all().stream()
                .filter(receipt -> receipt.archived() != null)
                .toList();
    }

    /** Goes as far as it can without waiting, or until the collection goes to another replica. */
    void advance(Ownership ownership) throws IOException {
        while (ownership.owns(holdings.name()) && !hasEarlierWork()) {
            List<Receipt> receipts = receipts();
            for (Receipt receipt : receipts) {
                finish(receipt.accepted());
            }
            Survey survey = new Survey(holdings, order.takedown().scope(), receipts);
            involved = involved != null ? involved : survey.involved;
            Map<String, Map<Long, Edit>> edits = survey.next();
            if (edits.isEmpty()) {
                end();
                return;
            }
            for (Map.Entry<String, Map<Long, Edit>> one : edits.entrySet()) {
                Receipt receipt = holdings.receipts().receipt(one.getKey()).orElseThrow();
                // A converter that is at work on the file could write about a record after it has gone.
                if (receipt.awaitsDerivation() || !ownership.owns(holdings.name())) {
                    return;
                }
                Revision.write(
                        holdings,
                        receipt.accepted(),
                        requireNonNull(receipt.archived()),
                        one.getValue(),
                        order.number());
                finish(receipt.accepted());
            }
        }
    }

    private List<Receipt> receipts() throws IOException {
        if (involved == null) {
            return archived(holdings);
        }
        List<Receipt> receipts = new ArrayList<>();
        for (String id : involved) {
            receipts.add(holdings.receipts().receipt(id).orElseThrow());
        }
        receipts.sort(Receipt.BY_ARRIVAL);
        return receipts;
    }

    private boolean hasEarlierWork() throws IOException {
        for (Custody custody : Custody.list(holdings.store())) {
            Accepted submission =
                    holdings.receipts().accepted(custody.submission()).orElse(null);
            if (submission == null
                    ? !holdings.store().isOlder(custody.table(), Instant.now().minus(ACKNOWLEDGED_WITHIN))
                    : submission.logFrom() < order.number()
                            && submission.inCustody().equals(custody)) {
                return true;
            }
        }
        return false;
    }

    private void finish(Accepted submission) throws IOException {
        Released released = holdings.receipts().released(submission.id()).orElse(null);
        if (released != null && Aftermath.isOwed(holdings, released)) {
            new Aftermath(holdings, holders, order).run(submission, released);
        }
    }

    private boolean isErased(About about) {
        if (about.url() == null) {
            return false;
        }
        Address address = Address.of(about.url(), requireNonNull(about.timestamp()));
        Scope scope = order.takedown().scope();
        try {
            return scope.covers(address.key(), address.timestamp())
                    || (scope.isTrailedBy(address)
                            && Located.find(
                                                    holdings,
                                                    requireNonNull(about.submission()),
                                                    requireNonNull(about.ordinal()))
                                            .row()
                                            .erased()
                                    != null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void end() throws IOException {
        Takedown erased = order.takedown();
        new Annotations(holdings).remove(this::isErased, order.number());
        List<String> contents = archived(holdings).stream()
                .filter(receipt -> receipt.released() != null
                        && receipt.released().hasLostRecords()
                        && Objects.equals(receipt.released().erasure(), order.number()))
                .map(receipt -> receipt.accepted().framing().uncompressedSha256())
                .toList();
        holdings.log().order(erased.finished(order.number(), contents));
        holdings.currentRules();
    }
}

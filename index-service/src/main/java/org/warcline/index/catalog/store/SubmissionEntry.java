package org.warcline.index.catalog.store;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Totals;
import org.warcline.warc.record.WarcDate;

/**
 * What lists and totals need of a receipt.
 *
 * @param names the one under which it was accepted, and then its aliases
 * @param generation that of its archive copy, or 0
 * @param toDerive whether any round of derivation has been asked for
 * @param findings their codes
 * @param newest the latest timestamp among its records. Release 0.1.0 did not note it
 * @param hasLinks whether it has revisits or segments, which may lead to records in other files
 * @param attached whether it holds an attachment, whose name readers must not see
 */
public record SubmissionEntry(
        String id,
        List<String> names,
        String at,
        long logFrom,
        String state,
        int generation,
        boolean inCustody,
        boolean toDerive,
        boolean awaitsDerivation,
        Totals totals,
        List<FormatCount> formats,
        List<String> findings,
        List<Concern> concerns,
        @Nullable String newest,
        boolean hasLinks,
        boolean attached) {
    public static SubmissionEntry of(Receipt receipt, List<Concern> concerns) {
        Accepted accepted = receipt.accepted();
        return new SubmissionEntry(
                accepted.id(),
                receipt.names(),
                accepted.at(),
                accepted.logFrom(),
                receipt.state(),
                receipt.archived() == null ? 0 : receipt.archived().generation(),
                receipt.inCustody(),
                receipt.roundsAsked() > 0,
                receipt.awaitsDerivation(),
                Totals.of(List.of(receipt)),
                receipt.derived() == null ? List.of() : receipt.derived().formats(),
                List.copyOf(accepted.findings().counts().keySet()),
                concerns,
                accepted.newest(),
                accepted.hasLinks(),
                accepted.attachedTo() != null);
    }

    /** Whether it may hold a record of a time or a later one. No record is made after its file has arrived. */
    public boolean mayReach(String timestamp) {
        return requireNonNullElse(newest, WarcDate.timestamp(Instant.parse(at))).compareTo(timestamp) >= 0;
    }

    public String name() {
        return names.get(0);
    }

    /** It sorts as {@link Receipt#BY_ARRIVAL} does. */
    public String arrival() {
        return at + " " + CatalogKeys.place(logFrom, 0) + " " + name() + "\0" + id;
    }

    /** The keys that lead to it. */
    public List<String> lookupKeys(CatalogKeys keys) {
        List<String> all = new ArrayList<>(List.of(keys.byArrival(arrival()), keys.byState(state, arrival())));
        names.forEach(name -> all.add(keys.byName(name, arrival())));
        if (inCustody) {
            all.add(keys.inCustody(id));
        }
        if (!concerns.isEmpty()) {
            all.add(keys.withConcerns(arrival()));
        }
        return all;
    }
}

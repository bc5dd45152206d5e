package org.warcline.dedupe.erasure;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.ErasurePreview;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.dedupe.erasure.plan.ErasurePlan;

/**
 * How much an erasure removes. It is stored before the first record is erased, because it cannot be counted
 * afterwards. It contains no URL, so it may stay in the archive.
 *
 * @see ErasurePreview
 */
record ErasureExtent(
        long captures,
        long records,
        long dependents,
        List<String> submissions,
        List<String> originals,
        @Nullable List<String> adopted)
        implements Versioned {
    static ErasureExtent of(Holdings holdings, ErasurePlan plan, List<Receipt> receipts) throws IOException {
        List<String> adopted = new ArrayList<>();
        for (Receipt receipt : receipts) {
            if (receipt.accepted().adoption() != null
                    && plan.erasesFrom(receipt.accepted().id())) {
                String path = requireNonNull(receipt.archived()).file().path();
                adopted.add(
                        holdings.adopted().isOutside(path)
                                ? holdings.adopted().locationOf(path)
                                : requireNonNull(receipt.accepted().source()));
            }
        }
        List<Accepted> affected = receipts.stream()
                .map(Receipt::accepted)
                .filter(submission -> plan.erasesFrom(submission.id()))
                .toList();
        return new ErasureExtent(
                plan.captureCount(),
                plan.recordCount(),
                plan.dependentCount(),
                affected.stream().map(Accepted::name).toList(),
                affected.stream()
                        .filter(submission -> submission.adoption() == null)
                        .flatMap(submission -> submission.original().stream())
                        .toList(),
                adopted);
    }

    /** Live captures are hidden at once, and erased when their file has been submitted. */
    ErasureExtent withLive(long live) {
        return new ErasureExtent(captures + live, records + live, dependents, submissions, originals, adopted);
    }

    private static String path(long order) {
        return ArchiveLayout.ERASURE_EXTENTS + "/" + order + ".json";
    }

    static Optional<ErasureExtent> read(Holdings holdings, long order) throws IOException {
        return Json.read(holdings.store(), path(order), ErasureExtent.class);
    }

    static boolean isStored(Holdings holdings, long order) throws IOException {
        return holdings.store().exists(path(order));
    }

    /** Does nothing if this erasure already has a stored extent. */
    void store(Holdings holdings, long order) throws IOException {
        holdings.store().put(path(order), Json.document(this));
    }

    ErasurePreview preview(@Nullable Long order, List<String> examples, List<String> unpurged) {
        List<String> places = new ArrayList<>();
        requireNonNullElse(adopted, List.<String>of())
                .forEach(
                        location -> places.add(
                                "The adopted file " + location
                                        + " keeps the records, and Warcline hides them for good.  Ingest the file before you delete it."));
        places.addAll(unpurged);
        return new ErasurePreview(order, captures, records, examples, dependents, submissions, originals, places);
    }
}

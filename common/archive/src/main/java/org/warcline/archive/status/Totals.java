package org.warcline.archive.status;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.StoredFile;

/**
 * The sums over some submissions.
 *
 * @param inProgress how many are not yet released, or not yet derived
 * @param captures those of a superseded submission are left out, and so is its {@code damage}
 * @param stored the size of their files in warcs/
 * @param saved how much smaller deduplication made those
 * @param recipes the size of their recipes, which is the price of that. Absent in the answers of the first release
 * @param onDisk every byte of the whole collection, of which {@code parts} has the details. Absent where that is not known
 */
public record Totals(
        long submissions,
        long inProgress,
        long received,
        long records,
        long captures,
        long duplicates,
        long stored,
        long saved,
        long conversions,
        long metadata,
        long failedConversions,
        long damage,
        long warnings,
        long notes,
        @Nullable Long recipes,
        @Nullable Long onDisk,
        @Nullable DiskUsage parts) {
    public static final Totals NONE = of(List.of());

    public Totals(
            long submissions,
            long inProgress,
            long received,
            long records,
            long captures,
            long duplicates,
            long stored,
            long saved,
            long conversions,
            long metadata,
            long failedConversions,
            long damage,
            long warnings,
            long notes) {
        this(
                submissions,
                inProgress,
                received,
                records,
                captures,
                duplicates,
                stored,
                saved,
                conversions,
                metadata,
                failedConversions,
                damage,
                warnings,
                notes,
                0L,
                null,
                null);
    }

    public Totals with(@Nullable DiskUsage usage) {
        return new Totals(
                submissions,
                inProgress,
                received,
                records,
                captures,
                duplicates,
                stored,
                saved,
                conversions,
                metadata,
                failedConversions,
                damage,
                warnings,
                notes,
                recipes,
                usage == null ? null : usage.total(),
                usage);
    }

    public static Totals of(Collection<Receipt> receipts) {
        List<Accepted> accepted = receipts.stream().map(Receipt::accepted).toList();
        List<Archived> copies = receipts.stream()
                .map(Receipt::archived)
                .filter(Objects::nonNull)
                .toList();
        List<Receipt> listed = receipts.stream()
                .filter(receipt -> receipt.supersededBy() == null)
                .toList();
        List<Derived> derived =
                receipts.stream().map(Receipt::derived).filter(Objects::nonNull).toList();
        return new Totals(
                receipts.size(),
                receipts.stream()
                        .filter(receipt -> receipt.inCustody() || receipt.awaitsDerivation())
                        .count(),
                sum(accepted, Accepted::size),
                sum(accepted, submission -> submission.framing().records()),
                sum(
                        listed,
                        receipt -> receipt.archived() == null
                                ? 0
                                : receipt.archived().captures()),
                sum(copies, Archived::duplicates),
                sum(copies, copy -> copy.file().size()),
                sum(copies, Archived::saved),
                sum(derived, Derived::conversions),
                sum(derived, Derived::metadata),
                sum(derived, Derived::failures),
                sum(listed, receipt -> receipt.accepted().findings().damage()),
                sum(accepted, submission -> submission.findings().warnings()),
                sum(accepted, submission -> submission.findings().notes()),
                receipts.stream()
                        .map(Receipt::released)
                        .filter(Objects::nonNull)
                        .map(Released::recipes)
                        .filter(Objects::nonNull)
                        .mapToLong(StoredFile::size)
                        .sum(),
                null,
                null);
    }

    /** With a sign of -1, the others are taken away. */
    public Totals plus(Totals others, int sign) {
        return new Totals(
                submissions + sign * others.submissions,
                inProgress + sign * others.inProgress,
                received + sign * others.received,
                records + sign * others.records,
                captures + sign * others.captures,
                duplicates + sign * others.duplicates,
                stored + sign * others.stored,
                saved + sign * others.saved,
                conversions + sign * others.conversions,
                metadata + sign * others.metadata,
                failedConversions + sign * others.failedConversions,
                damage + sign * others.damage,
                warnings + sign * others.warnings,
                notes + sign * others.notes,
                recipeBytes() + sign * others.recipeBytes(),
                null,
                null);
    }

    public long recipeBytes() {
        return requireNonNullElse(recipes, 0L);
    }

    /** Of what the files in warcs/ would have come to without deduplication. */
    public long savedPercent() {
        return Math.round(100.0 * saved / Math.max(1, saved + stored));
    }

    private static <T> long sum(List<T> parts, ToLongFunction<T> count) {
        return parts.stream().mapToLong(count).sum();
    }
}

package org.warcline.archive.takedown;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.UrlKey;

/**
 * Tells from the record tables, and so without waiting for any index, whether stored bytes hold a record that is
 * blocked.
 */
public record Withheld(Holdings holdings, Takedowns takedowns) {
    /** A record table has the URL of each record, and recipes can hold records and the text of pages. */
    private static final Pattern WITH_RECORDS =
            Pattern.compile("(" + String.join("|", ArchiveLayout.WARCS, ArchiveLayout.DERIVED, ArchiveLayout.ORIGINALS)
                    + ")/.*|" + ArchiveLayout.RECEIPTS + "/\\w+/(records|recipes)-.*|" + ArchiveLayout.PROVENANCE
                    + "/withdrawal-\\d+\\.txt\\.gz");

    private static final Pattern DERIVATION_EVENTS =
            Pattern.compile(ArchiveLayout.PROVENANCE + "/.*-derive-\\d+-\\d+-\\d+\\.warc\\.gz");

    public static Withheld of(Holdings holdings) throws IOException {
        return new Withheld(holdings, holdings.rules().takedowns());
    }

    /** A derived file or an original has no table of its own, so all of it is withheld if any of it would be. */
    public boolean touches(String path, long start, long end) throws IOException {
        if (mayNameUrls(path)) {
            return namesTakenDown(path);
        }
        if (takedowns.hideNothing() || !hasRecords(path)) {
            return false;
        }
        HiddenRecords hidden = new HiddenRecords(holdings, takedowns);
        if (ArchiveLayout.holdsAnnotations(path)
                && holdings.receipts().idOfFile(path).isEmpty()) {
            return new Annotations(holdings)
                    .in(path).stream().anyMatch(annotation -> hidden.include(annotation.about()));
        }
        String id = holdings.receipts().idOfFile(path).orElse(null);
        Archived copy = id == null ? null : holdings.receipts().latestCopy(id).orElse(null);
        if (id == null || copy == null) {
            return true;
        }
        Predicate<Facts> isHidden = record -> hidden.include(id, record) || mayConvertBlocked(record);
        try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
            if (path.equals(copy.file().path())) {
                return hidesAny(table, firstReaching(table, copy, start), row -> row.offset() < end, isHidden, false);
            }
            long first = DerivedName.of(path).map(DerivedName::first).orElse(0L);
            return hidesAny(
                    table,
                    first,
                    row -> !ArchiveLayout.isIn(ArchiveLayout.DERIVED, path)
                            || row.ordinal() < first + DerivedName.ORDINALS,
                    isHidden,
                    !takedowns.erasing().isEmpty()
                            || !(ArchiveLayout.isIn(ArchiveLayout.DERIVED, path)
                                    || path.equals(copy.table().path())));
        }
    }

    /** Whether a file is withheld as a whole when its submission has a hidden record. */
    public static boolean hasRecords(String path) {
        return WITH_RECORDS.matcher(path).matches();
    }

    /** Whether a file has the events of conversions, which name their sources by URL and outlast an erasure. */
    public static boolean mayNameUrls(String path) {
        return DERIVATION_EVENTS.matcher(path).matches();
    }

    private boolean namesTakenDown(String path) throws IOException {
        if (takedowns.hidden().isEmpty() && takedowns.past().isEmpty()) {
            return false;
        }
        String id = holdings.receipts().idOfFile(path).orElse(null);
        Accepted submission =
                id == null ? null : holdings.receipts().acceptedUnlessNew(id).orElse(null);
        return submission == null
                || Provenance.originalNames(holdings, path).stream()
                        .anyMatch(name -> !name.equals(submission.name()) && takedowns.mayConcern(submission, name));
    }

    /** Whether a submission has a blocked record at all. */
    public boolean touches(Receipt receipt) throws IOException {
        return receipt.archived() == null
                ? !takedowns.hidden().isEmpty()
                : touches(receipt.archived().file().path(), 0, Long.MAX_VALUE);
    }

    private static long firstReaching(RecordTable table, Archived copy, long position) throws IOException {
        long low = 0;
        for (long high = copy.records(); low < high; ) {
            Row middle = requireNonNull(table.row((low + high) / 2));
            if (middle.offset() + middle.length() <= position) {
                low = middle.ordinal() + 1;
            } else {
                high = middle.ordinal();
            }
        }
        return low;
    }

    /** @param mayBeStale whether the file may still hold what the table has as erased */
    private static boolean hidesAny(
            RecordTable table, long first, Predicate<Row> within, Predicate<Facts> isHidden, boolean mayBeStale)
            throws IOException {
        for (Row row = table.row(first); row != null && within.test(row); row = table.row(row.ordinal() + 1)) {
            if (row.erased() != null ? mayBeStale : isHidden.test(row.facts())) {
                return true;
            }
        }
        return false;
    }

    /** A conversion has the date on which it was made, which says only that its capture is no later. */
    private boolean mayConvertBlocked(Facts record) {
        return record.type().equals("conversion")
                && record.url() != null
                && takedowns.hidden().stream()
                        .anyMatch(scope -> scope.names(UrlKey.of(requireNonNull(record.url())))
                                && WarcDate.timestamp(record.date())
                                        .map(made -> made.compareTo(scope.from()) >= 0)
                                        .orElse(true));
    }
}

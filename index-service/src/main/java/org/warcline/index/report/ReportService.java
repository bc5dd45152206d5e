package org.warcline.index.report;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.report.Report;
import org.warcline.api.report.TakedownCounts;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.FixityTally;
import org.warcline.archive.status.Totals;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.DiskUsageEstimator;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.warc.record.WarcDate;

/** Makes reports from the catalogue's sums, so their cost does not depend on the size of a collection. */
@Singleton
record ReportService(Catalog catalog, DiskUsageEstimator usages) {
    /** A month counts whole if any of it is within the period. */
    Report of(Holdings holdings, TimestampRange period) throws IOException {
        if (!WarcDate.isWithin(Strings.padEnd(period.from(), 14, '0'), "", period.to())) {
            throw new InvalidParameterException("to", "must not be before the start of the period");
        }
        CollectionCatalog listed = catalog.of(holdings);
        SortedMap<String, Report.Figures> months = new TreeMap<>();
        listed.months()
                .forEach((month, sums) -> months.put(
                        month,
                        new Report.Figures(
                                sums.accepted().totals(),
                                sums.logged(),
                                sums.accepted().formats(),
                                sums.takedowns(),
                                FixityTally.Count.NONE)));
        if (!months.isEmpty()) {
            // The files that the log does not list have no month of their own.
            long unlogged = usages.of(holdings, listed).total()
                    - months.values().stream().mapToLong(Report.Figures::onDisk).sum();
            months.merge(
                    months.lastKey(),
                    new Report.Figures(Totals.NONE, unlogged, List.of(), TakedownCounts.NONE, FixityTally.Count.NONE),
                    Report.Figures::plus);
        }
        Optional<FixityTally> fixity = FixityTally.unlessDamaged(holdings);
        fixity.ifPresent(tally -> tally.months()
                .forEach((month, count) -> months.merge(
                        month,
                        new Report.Figures(Totals.NONE, 0, List.of(), TakedownCounts.NONE, count),
                        Report.Figures::plus)));
        TimestampRange whole =
                new TimestampRange(Ascii.truncate(period.from(), 6, ""), Ascii.truncate(period.to(), 6, ""));
        List<Report.Month> shown = months.entrySet().stream()
                .filter(month -> whole.contains(month.getKey().replace("-", "") + "01000000"))
                .map(month -> new Report.Month(month.getKey(), month.getValue()))
                .toList();
        return new Report(
                holdings.name(),
                holdings.rules().settings().title(),
                shown,
                shown.stream().map(Report.Month::figures).reduce(Report.Figures.NONE, Report.Figures::plus),
                listed.unreadable().size(),
                fixity.isEmpty());
    }
}

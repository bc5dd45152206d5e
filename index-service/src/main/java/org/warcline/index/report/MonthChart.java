package org.warcline.index.report;

import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.ToLongFunction;
import org.warcline.api.report.Report;

/**
 * A chart with a bar for each month, in a square of 100 units.
 *
 * @param top the value of the highest bar
 */
public record MonthChart(List<Bar> bars, long top) {
    /** A year's worth of room, so that a single month does not fill the chart. */
    private static final int FEWEST_PLACES = 12;

    public record Bar(String month, long value, double x, double width, double height) {}

    /** A month in which nothing happened leaves a gap. */
    public static MonthChart of(List<Report.Month> months, ToLongFunction<Report.Figures> value) {
        YearMonth first = YearMonth.parse(months.get(0).month());
        ToLongFunction<Report.Month> place = month -> first.until(YearMonth.parse(month.month()), ChronoUnit.MONTHS);
        double room = 100.0 / Math.max(FEWEST_PLACES, place.applyAsLong(months.get(months.size() - 1)) + 1);
        long top = months.stream()
                .map(Report.Month::figures)
                .mapToLong(value)
                .max()
                .orElse(0);
        return new MonthChart(
                months.stream()
                        .map(month -> {
                            long size = value.applyAsLong(month.figures());
                            return new Bar(
                                    month.month(),
                                    size,
                                    room * (0.1 + (double) place.applyAsLong(month)),
                                    room * 0.8,
                                    100.0 * size / Math.max(1, top));
                        })
                        .toList(),
                top);
    }
}

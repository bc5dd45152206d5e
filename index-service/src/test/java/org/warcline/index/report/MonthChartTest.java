package org.warcline.index.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.api.report.Report;
import org.warcline.api.report.TakedownCounts;
import org.warcline.archive.status.FixityTally;
import org.warcline.archive.status.Totals;

class MonthChartTest {
    private static Report.Month month(String name, long onDisk) {
        return new Report.Month(
                name, new Report.Figures(Totals.NONE, onDisk, List.of(), TakedownCounts.NONE, FixityTally.Count.NONE));
    }

    @Test
    void aMonthWithoutFiguresLeavesAGap() {
        MonthChart chart = MonthChart.of(List.of(month("2024-01", 10), month("2025-08", 40)), Report.Figures::onDisk);

        assertThat(chart.bars())
                .extracting(bar -> Math.round(bar.x() * 10), MonthChart.Bar::height)
                .containsExactly(tuple(5L, 25.0), tuple(955L, 100.0));
    }
}

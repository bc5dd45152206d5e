package org.warcline.index.catalog.store;

import com.google.common.base.Ascii;
import java.util.function.UnaryOperator;
import org.warcline.api.report.TakedownCounts;
import org.warcline.platform.state.StateChanges;

/**
 * The sums of one month.
 *
 * @param accepted of the submissions that were accepted in it
 * @param logged the size of the files that were logged in it, and are still there
 */
public record MonthEntry(CollectionSummary accepted, long logged, TakedownCounts takedowns) {
    public static final MonthEntry NONE = new MonthEntry(CollectionSummary.NONE, 0, TakedownCounts.NONE);

    /** @param time as receipts and log entries have it, or a month */
    public static void change(StateChanges changes, CatalogKeys keys, String time, UnaryOperator<MonthEntry> change) {
        String key = keys.month(Ascii.truncate(time, "2024-03".length(), ""));
        changes.put(key, change.apply(changes.get(key, MonthEntry.class).orElse(NONE)));
    }

    public MonthEntry plus(SubmissionEntry submission, int sign) {
        return new MonthEntry(accepted.plus(submission, sign), logged, takedowns);
    }

    public MonthEntry plus(TakedownCounts more) {
        return new MonthEntry(accepted, logged, takedowns.plus(more));
    }

    public MonthEntry plusLogged(long bytes) {
        return new MonthEntry(accepted, logged + bytes, takedowns);
    }
}

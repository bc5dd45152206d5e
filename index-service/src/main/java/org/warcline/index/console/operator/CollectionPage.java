package org.warcline.index.console.operator;

import com.google.common.math.LongMath;
import java.math.RoundingMode;
import java.util.List;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.api.text.HumanFormat;

/**
 * What the page of a collection shows.
 *
 * @param warnings as status counts them
 */
public record CollectionPage(
        CollectionInfo listed,
        CollectionOverview overview,
        ConcernList concerns,
        GrowthChart growth,
        List<ServiceProgress> stages,
        long warnings,
        SubmissionFilter filter,
        List<SubmissionRow> rows,
        boolean hasNextPage) {
    /** The revisits and segments of so many of the latest submissions are checked for the count of warnings. */
    public static final int CHECKED = 20;

    public long damaged() {
        return overview.summary().totals().damage() + concerns.damagedFiles();
    }

    /** Such as "Page 2 of 7". How many a filter lets through is not counted. */
    public String place() {
        long pages = LongMath.divide(
                overview.summary().totals().submissions(), SubmissionFilter.PAGE_SIZE, RoundingMode.CEILING);
        return "Page " + HumanFormat.number(filter.page())
                + (filter.isSet() || filter.page() > pages ? "" : " of " + HumanFormat.number(pages));
    }
}

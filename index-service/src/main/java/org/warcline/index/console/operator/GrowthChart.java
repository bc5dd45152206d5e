package org.warcline.index.console.operator;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.warcline.archive.status.Totals;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.SubmissionEntry;

/**
 * A chart of the bytes received against the bytes stored, as they add up over the submissions.
 *
 * @param received the outline of an SVG polygon, as is {@code stored}
 * @param step what each corner stands for
 */
public record GrowthChart(String received, String stored, long top, String first, String last, String step) {
    public static final int WIDTH = 900;
    public static final int HEIGHT = 160;
    private static final int MOST_POINTS = 300;

    static GrowthChart of(CollectionCatalog catalog) {
        String first = timeOfFirst(catalog.submissions(null, null, null));
        String last = timeOfFirst(catalog.latestFirst(0));
        if (catalog.summary().totals().submissions() > MOST_POINTS) {
            return of(catalog.days().stream().map(CollectionCatalog.Day::totals).toList(), first, last, "day by day");
        }
        List<Totals> archived = catalog.submissions(null, null, null)
                .filter(one -> one.generation() > 0)
                .map(SubmissionEntry::totals)
                .toList();
        return of(archived, first, last, "submission by submission");
    }

    private static String timeOfFirst(Stream<SubmissionEntry> submissions) {
        return submissions
                .filter(one -> one.generation() > 0)
                .findFirst()
                .map(SubmissionEntry::at)
                .orElse("");
    }

    private static GrowthChart of(List<Totals> steps, String first, String last, String step) {
        Totals all = steps.stream().reduce(Totals.NONE, (sum, more) -> sum.plus(more, 1));
        long top = Math.max(1, Math.max(all.received(), all.stored()));
        return new GrowthChart(
                outline(steps, all, Totals::received, top),
                outline(steps, all, Totals::stored, top),
                top,
                first,
                last,
                step);
    }

    private static String outline(List<Totals> steps, Totals all, ToLongFunction<Totals> size, long top) {
        StringBuilder points = new StringBuilder("0," + HEIGHT);
        Totals sum = Totals.NONE;
        for (int count = 1; count <= steps.size(); count++) {
            sum = sum.plus(steps.get(count - 1), 1);
            if (count == steps.size() || count % (1 + steps.size() / MOST_POINTS) == 0) {
                points.append(' ')
                        .append(WIDTH * sum.submissions() / all.submissions())
                        .append(',')
                        .append(Math.round(HEIGHT * (1 - (double) size.applyAsLong(sum) / top)));
            }
        }
        return points + " " + WIDTH + "," + HEIGHT;
    }
}

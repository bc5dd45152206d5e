package org.warcline.index.console;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.ToLongFunction;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Totals;

/** A chart of the bytes received against the bytes stored, as they add up submission by submission. */
public record GrowthChart(String received, String stored, long top, String first, String last) {
    public static final int WIDTH = 900;
    public static final int HEIGHT = 160;
    private static final int MOST_POINTS = 300;

    /** The first two components are the outlines of SVG polygons. */
    static GrowthChart of(List<Receipt> receipts) {
        List<Receipt> archived =
                receipts.stream().filter(receipt -> receipt.archived() != null).toList();
        Totals totals = Totals.of(archived);
        long top = Math.max(1, Math.max(totals.received(), totals.stored()));
        return new GrowthChart(
                outline(archived, receipt -> receipt.accepted().size(), top),
                outline(
                        archived,
                        receipt -> requireNonNull(receipt.archived()).file().size(),
                        top),
                top,
                archived.isEmpty() ? "" : archived.get(0).accepted().at(),
                archived.isEmpty()
                        ? ""
                        : archived.get(archived.size() - 1).accepted().at());
    }

    private static String outline(List<Receipt> receipts, ToLongFunction<Receipt> size, long top) {
        StringBuilder points = new StringBuilder("0," + HEIGHT);
        long sum = 0;
        for (int count = 1; count <= receipts.size(); count++) {
            sum += size.applyAsLong(receipts.get(count - 1));
            if (count == receipts.size() || count % (1 + receipts.size() / MOST_POINTS) == 0) {
                points.append(' ')
                        .append((long) WIDTH * count / receipts.size())
                        .append(',')
                        .append(Math.round(HEIGHT * (1 - (double) sum / top)));
            }
        }
        return points + " " + WIDTH + "," + HEIGHT;
    }
}

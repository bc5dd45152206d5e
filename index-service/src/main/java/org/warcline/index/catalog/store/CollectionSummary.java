package org.warcline.index.catalog.store;

import java.util.List;
import java.util.stream.Stream;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.archive.status.Totals;

/**
 * The sums over all submissions of a collection.
 *
 * @param toDerive how many have had a round of derivation asked for
 * @param warcFiles how many files the log has in warcs/
 */
public record CollectionSummary(
        Totals totals,
        List<FormatCount> formats,
        long inCustody,
        long toDerive,
        long awaitingDerivation,
        long warcFiles) {
    public static final CollectionSummary NONE = new CollectionSummary(Totals.NONE, List.of(), 0, 0, 0, 0);

    /** With a sign of -1, the submission is taken away. */
    public CollectionSummary plus(SubmissionEntry submission, int sign) {
        Stream<FormatCount> signed = submission.formats().stream()
                .map(one -> new FormatCount(
                        one.format(),
                        one.pronom(),
                        sign * one.count(),
                        sign * one.bytes(),
                        sign * one.converted(),
                        sign * one.failed(),
                        sign * one.fragments(),
                        sign * one.noRule()));
        return new CollectionSummary(
                totals.plus(submission.totals(), sign),
                FormatCount.profile(Stream.concat(formats.stream(), signed)).stream()
                        .filter(sum -> sum.count() != 0)
                        .toList(),
                inCustody + (submission.inCustody() ? sign : 0),
                toDerive + (submission.toDerive() ? sign : 0),
                awaitingDerivation + (submission.awaitsDerivation() ? sign : 0),
                warcFiles);
    }

    public CollectionSummary plusWarcFiles(int more) {
        return new CollectionSummary(totals, formats, inCustody, toDerive, awaitingDerivation, warcFiles + more);
    }
}

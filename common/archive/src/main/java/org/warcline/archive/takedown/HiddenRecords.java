package org.warcline.archive.takedown;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.warc.facts.Facts;

/**
 * Decides, for one request, which stored records no reader may see: those that a block or an unfinished erasure covers,
 * and those that a past erasure missed. Only for the latter does it read anything, namely when their submission came.
 */
public final class HiddenRecords {
    private final Holdings holdings;
    private final Takedowns takedowns;
    private @Nullable Accepted lastRead;

    public HiddenRecords(Holdings holdings, Takedowns takedowns) {
        this.holdings = holdings;
        this.takedowns = takedowns;
    }

    public static HiddenRecords of(Holdings holdings) throws IOException {
        return new HiddenRecords(holdings, holdings.rules().takedowns());
    }

    public boolean include(String submission, UrlAndTime record) {
        if (takedowns.hide(record)) {
            return true;
        }
        return takedowns.mayHaveMissed(record)
                && takedowns.past().stream()
                        .anyMatch(erasure -> erasure.wouldHaveMissed(record) && erasure.reached(accepted(submission)));
    }

    public boolean include(String submission, Facts record) {
        UrlAndTime address = takedowns.hideNothing() ? null : UrlAndTime.of(record);
        return address != null && include(submission, address);
    }

    public boolean include(About about) {
        return about.url() != null
                && include(
                        requireNonNull(about.submission()),
                        UrlAndTime.of(about.url(), requireNonNull(about.timestamp())));
    }

    private Accepted accepted(String submission) {
        Accepted known = lastRead;
        try {
            if (known == null || !known.id().equals(submission)) {
                known = holdings.receipts()
                        .accepted(submission)
                        .orElseThrow(() ->
                                new NoSuchFileException(holdings.store().describe(Receipts.acceptedPath(submission))));
                lastRead = known;
            }
            return known;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package org.warcline.archive.takedown;

import org.warcline.archive.receipt.Accepted;

/**
 * An erasure that is finished.
 *
 * @param order the entry that ordered it
 * @param incomplete whether the first release carried it out, and it has not been repeated since
 */
public record PastErasure(Order order, Scope scope, boolean incomplete) {
    /** Whether it would have missed a record that the collection held at the time. */
    public boolean wouldHaveMissed(UrlAndTime record) {
        return incomplete
                && scope.mayInclude(record)
                && (record.pageKey() != null || order.takedown().wasMisread());
    }

    /** Whether a submission came before it. A later crawl of an erased URL is taken as usual. */
    public boolean reached(Accepted submission) {
        return submission.logFrom() < order.number();
    }
}

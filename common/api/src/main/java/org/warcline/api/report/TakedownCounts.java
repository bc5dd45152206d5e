package org.warcline.api.report;

import org.warcline.archive.takedown.Takedown;

/** How many takedowns of each kind were ordered. */
public record TakedownCounts(long blocks, long erasures, long withdrawals) {
    public static final TakedownCounts NONE = new TakedownCounts(0, 0, 0);

    /** The block that hides attachments is nobody's order. */
    public static TakedownCounts of(Takedown order) {
        return switch (order.action()) {
            case Takedown.BLOCK -> new TakedownCounts(order.isOfAttachments() ? 0 : 1, 0, 0);
            case Takedown.ERASE -> new TakedownCounts(0, 1, 0);
            case Takedown.WITHDRAW -> new TakedownCounts(0, 0, 1);
            default -> NONE;
        };
    }

    public TakedownCounts plus(TakedownCounts more) {
        return new TakedownCounts(blocks + more.blocks, erasures + more.erasures, withdrawals + more.withdrawals);
    }

    public long all() {
        return blocks + erasures + withdrawals;
    }
}

package org.warcline.dedupe.erasure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collection;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.dedupe.fixture.TestArchive;

/** Carries orders out as a newly started process does. */
record Orders(TestArchive archive) {
    void advance(Order order) throws IOException {
        ConcernedSubmissions concerned = new ConcernedSubmissions() {
            @Override
            public Collection<String> of(Holdings holdings, Scope scope) throws IOException {
                return archive.concernedBy(holdings, scope);
            }

            @Override
            public Collection<String> around(Holdings holdings, String submission) throws IOException {
                return archive.around(holdings, submission);
            }
        };
        TakedownJob job = order.takedown().submission() == null
                ? new ErasureJob(archive.holdings(), archive.announcer, concerned, archive.clock, order)
                : new WithdrawalJob(archive.holdings(), archive.announcer, concerned, archive.clock, order);
        job.advance(collection -> true);
    }

    void finishAll() throws IOException {
        for (Order order : archive.pendingErasures()) {
            advance(order);
        }
        assertThat(archive.pendingErasures()).isEmpty();
    }

    void erase(String pattern) throws IOException {
        archive.orderErasure(pattern, "");
        finishAll();
    }

    void withdraw(Accepted submission) throws IOException {
        archive.orderWithdrawal(submission);
        finishAll();
    }
}

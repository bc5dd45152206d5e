package org.warcline.api.collection;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.util.concurrent.RateLimiter;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.warcline.api.sync.RemoteSource;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.verify.Repair;
import org.warcline.archive.verify.Verification;
import org.warcline.archive.verify.Verifier;
import org.warcline.archive.verify.VerifyProgress;

/**
 * The body of a verify, which may be left out.
 *
 * @param repair whether to mend log entries from their second copies, which {@code repairFrom} does too
 */
public record VerifyRequest(
        @Nullable RemoteSource repairFrom,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean repair) {
    /** @param shown is told how far it has come, a few times a second */
    public Verification run(Holdings holdings, Consumer<String> shown) throws IOException {
        RateLimiter seldom = RateLimiter.create(5);
        VerifyProgress progress = (what, done) -> {
            if (done > 1 && seldom.tryAcquire()) {
                shown.accept(HumanFormat.number(done) + " " + what);
            }
        };
        if (repairFrom != null) {
            return repairFrom.repair(holdings).run(progress);
        }
        return repair ? Repair.fromSecondCopies(holdings).run(progress) : Verifier.verify(holdings, progress);
    }
}

package org.warcline.api.collection;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.api.sync.RemoteSource;
import org.warcline.archive.Holdings;
import org.warcline.archive.verify.Repair;
import org.warcline.archive.verify.Verification;
import org.warcline.archive.verify.Verifier;

/**
 * The body of a verify, which may be left out.
 *
 * @param repair whether to mend log entries from their second copies, which {@code repairFrom} does too
 */
public record VerifyRequest(
        @Nullable RemoteSource repairFrom,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean repair) {
    public Verification run(Holdings holdings) throws IOException {
        if (repairFrom != null) {
            return repairFrom.repair(holdings).run();
        }
        return repair ? Repair.fromSecondCopies(holdings).run() : Verifier.verify(holdings);
    }
}

package org.warcline.archive.verify;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;

/** Keeps what the last verification found in {@code status --failed}, for whoever did not see it run. */
public final class VerifyConcerns {
    private static final String KIND = Concern.VERIFY;
    private static final int MOST_FILES = 100;

    private VerifyConcerns() {}

    /** Replaces the concerns of the verification before, and returns the result. */
    public static Verification recordIfWritable(Holdings holdings, Verification result) {
        try {
            record(holdings, result);
        } catch (IOException readOnly) {
            // A backup on a read-only medium can be verified too, and the caller still has the whole result.
        }
        return result;
    }

    private static void record(Holdings holdings, Verification result) throws IOException {
        Map<String, String> causes = new LinkedHashMap<>();
        for (Verification.Problem problem : result.problems()) {
            if (causes.size() == MOST_FILES) {
                causes.put(
                        "more files",
                        "verify found " + result.problemCount() + " problems in all. Run it again to list them.");
                break;
            }
            causes.putIfAbsent(
                    problem.path(),
                    "%s%s: %s. This stays until verify finds it mended."
                            .formatted(
                                    problem.kind(),
                                    problem.offset() == null ? "" : " at offset " + problem.offset(),
                                    Failures.withoutFullStop(problem.cause())));
        }
        Concerns concerns = new Concerns(holdings);
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            concerns.raiseUnlessKnown(KIND, cause.getKey(), cause.getValue());
        }
        for (Concern earlier : concerns.raised()) {
            if (earlier.kind().equals(KIND)
                    ? !causes.containsKey(earlier.subject())
                    : earlier.kind().equals(Concern.FIXITY) && causes.isEmpty()) {
                concerns.settle(earlier.kind(), earlier.subject());
            }
        }
    }
}

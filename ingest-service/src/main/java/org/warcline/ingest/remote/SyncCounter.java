package org.warcline.ingest.remote;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Failures;
import org.warcline.warc.framing.RefusedException;

/** Counts what a sync does. One resource that fails does not stop the others. */
public final class SyncCounter {
    private static final int MAX_LISTED_PROBLEMS = 1000;

    public enum Outcome {
        CREATED,
        UPDATED,
        DELETED,
        UNCHANGED
    }

    public interface Work {
        Outcome run() throws IOException;
    }

    private final Multiset<Outcome> outcomes = EnumMultiset.create(Outcome.class);
    private final List<String> problems = new ArrayList<>();
    private long problemCount;
    private int failuresInARow;

    public void add(Outcome outcome) {
        outcomes.add(outcome);
    }

    /**
     * Counts the outcome of some work, or its failure. Five failures in a row end the sync, since the source is then
     * probably down.
     */
    public void attempt(String url, Work work) throws IOException {
        try {
            add(work.run());
            failuresInARow = 0;
        } catch (IOException e) {
            String cause = Failures.describe(e);
            problem(cause.contains(HttpUrl.shown(url)) ? cause : HttpUrl.shown(url) + ": " + cause);
            if (!(e instanceof RefusedException || e instanceof HttpFetcher.BusyException) && ++failuresInARow == 5) {
                throw e;
            }
        }
    }

    public void problem(String text) {
        if (problemCount++ < MAX_LISTED_PROBLEMS) {
            problems.add(text);
        }
    }

    public boolean isClean() {
        return problemCount == 0;
    }

    public SyncResult result(String kind) {
        return new SyncResult(
                kind,
                outcomes.count(Outcome.CREATED),
                outcomes.count(Outcome.UPDATED),
                outcomes.count(Outcome.DELETED),
                outcomes.count(Outcome.UNCHANGED),
                problemCount,
                problems);
    }
}

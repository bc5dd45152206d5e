package org.warcline.dedupe.erasure;

import java.io.IOException;
import java.util.Collection;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Scope;

/** Tells which submissions an erasure has to look at. */
interface ConcernedSubmissions {
    Collection<String> of(Holdings holdings, Scope scope) throws IOException;

    /** Those that may depend on a submission, and that one itself. */
    default Collection<String> around(Holdings holdings, String submission) throws IOException {
        return holdings.receipts().ids();
    }
}

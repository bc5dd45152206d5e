package org.warcline.dedupe.announce;

import java.io.IOException;
import java.util.BitSet;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Released;

/** Tells the other services what the writer and the erasures have changed. Each call may safely be repeated. */
public interface CopyAnnouncer {
    /** False while a new Kafka cluster is still being filled from the archive. */
    boolean isReady() throws IOException;

    /** False while a process is at work whose erasures would leave recipes behind. */
    boolean allKnowRecipes() throws IOException;

    /** Has the records of an archive copy indexed. */
    void stored(Holdings holdings, Accepted submission, Archived copy) throws IOException;

    /** Makes the full records of a copy the originals to which later duplicates refer. */
    void originals(Holdings holdings, Accepted submission, Archived copy) throws IOException;

    /** Tells the converters, and whoever reads the topic of receipts, that a copy is final. */
    void released(Holdings holdings, Accepted submission, Archived copy) throws IOException;

    /** Keeps later duplicates from referring to the records of a copy that have these ordinals. */
    void originalsErased(Holdings holdings, Accepted submission, Archived copy, BitSet ordinals) throws IOException;

    /** Has the index replace an older copy by the one that an erasure has written. */
    void revised(Holdings holdings, Accepted submission, Released revision) throws IOException;

    /** Takes all that the index has of a submission out of it. */
    void withdrawn(Holdings holdings, Accepted submission, Archived copy) throws IOException;

    /** Has the records of a derived file indexed. */
    void derived(Holdings holdings, Accepted submission, String path) throws IOException;

    /** Has a converter look at a submission again. */
    void derivationRequested(Holdings holdings, Accepted submission) throws IOException;
}

package org.warcline.archive.provenance;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.record.WarcDate;

/** Puts the repairs of stored files on record. */
public final class Recoveries {
    private Recoveries() {}

    /** Leaves a PREMIS event in local/repairs/. */
    public static void record(Holdings holdings, StoredFile mended, String source) throws IOException {
        Provenance.recordLocally(
                holdings,
                ArchiveLayout.REPAIR_EVENTS + "/" + WarcDate.timestamp(Instant.now()) + "-"
                        + Store.nameFor(mended.path()) + ".warc.gz",
                List.of(new PremisEvent(
                        PremisEvent.Type.RECOVERY,
                        PremisEvent.Outcome.SUCCESS,
                        "Replaced %s, which was changed or missing, from %s.".formatted(mended.path(), source),
                        List.of(),
                        PremisObject.of(mended),
                        List.of(),
                        List.of())));
        new Concerns(holdings).settle(Concern.FIXITY, mended.path());
    }

    /** Nobody has asked for this repair, so a person is told that the storage has damaged a file. */
    public static void fromSecondCopy(Holdings holdings, StoredFile entry) throws IOException {
        record(holdings, entry, "its second copy");
        new Concerns(holdings)
                .raise(
                        "repaired",
                        entry.path(),
                        "It was changed or missing, and has been put back from its second copy. Run verify to see whether more is damaged, and then status --dismiss.");
    }
}

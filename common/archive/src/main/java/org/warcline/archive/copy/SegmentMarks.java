package org.warcline.archive.copy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.RecordTable;
import org.warcline.warc.facts.Segment;

/**
 * Says which submissions have segments of a record, by an empty file for each. A submission gets its marks before it is
 * released. Those that came from release 0.1.0 or from a mirror's source get theirs when the marks are first needed.
 */
public record SegmentMarks(Holdings holdings) {
    private static final String COMPLETE = ArchiveLayout.SEGMENTS + "/complete.mark";

    public void add(Accepted submission, Archived copy) throws IOException {
        if (submission.segments() > 0) {
            Set<String> origins = new HashSet<>();
            RecordTable.each(
                    holdings,
                    copy,
                    row -> Optional.ofNullable(row.facts().segment())
                            .map(Segment::origin)
                            .ifPresent(origins::add));
            for (String origin : origins) {
                holdings.store().put(folder(origin) + "/" + submission.id(), new byte[0]);
            }
        }
    }

    /** @param isFinal whether every later submission will get its marks, so that this need not be done again */
    public void addMissing(boolean isFinal) throws IOException {
        if (holdings.store().exists(COMPLETE)) {
            return;
        }
        AtomicBoolean hasAll = new AtomicBoolean(isFinal);
        holdings.receipts().forEachId(id -> {
            try {
                Accepted submission = holdings.receipts()
                        .accepted(id)
                        .filter(found -> found.segments() > 0)
                        .orElse(null);
                Optional<Archived> copy = submission == null
                        ? Optional.empty()
                        : holdings.receipts().latestCopy(id);
                if (copy.isPresent()) {
                    add(requireNonNull(submission), copy.get());
                }
            } catch (IOException e) {
                // A damaged file is for verify to report, and must not hold another submission up.
                if (!holdings.store().blamesFile(e)) {
                    throw e;
                }
                hasAll.set(false);
            }
        });
        if (hasAll.get()) {
            holdings.store().put(COMPLETE, new byte[0]);
        }
    }

    /** @param origin the ID of the record's first segment */
    public List<String> submissionsWith(String origin) throws IOException {
        return holdings.store().list(folder(origin)).stream()
                .filter(Receipts::isId)
                .toList();
    }

    private static String folder(String origin) {
        return ArchiveLayout.path(ArchiveLayout.SEGMENTS, Store.nameFor(origin));
    }
}

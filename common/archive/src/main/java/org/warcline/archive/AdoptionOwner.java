package org.warcline.archive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.archive.adopted.AdoptedFiles;
import org.warcline.archive.adopted.AdoptionNote;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;

/** Gives the adopted files of a collection its log and its concerns. */
record AdoptionOwner(Holdings holdings) implements AdoptedFiles.Owner {
    @Override
    public SortedMap<Long, AdoptionNote> moves() throws IOException {
        SortedMap<Long, AdoptionNote> moves = new TreeMap<>();
        holdings.log()
                .ofKind(LogEntry.MOVE)
                .forEach(entry -> moves.put(entry.number(), requireNonNull(entry.adoption())));
        return moves;
    }

    /** As a failed fixity check, so that the next one that succeeds settles it. */
    @Override
    public void raiseConcern(String path, String cause) throws IOException {
        new Concerns(holdings).raiseUnlessKnown(Concern.FIXITY, path, cause);
    }
}

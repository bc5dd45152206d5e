package org.warcline.ingest.adopt;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.warcline.api.adopt.AdoptResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptionNote;
import org.warcline.archive.log.Step;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.ingest.input.InputFiles;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.framing.RefusedException;

/** Logs that adopted files have a new location. It takes one entry, however many they are. */
record AdoptionMove(Holdings holdings, AdoptableFiles adoptable) {
    private static final int MOST_TRIED = 1000;

    /** The result has one file that shows the move to be true. */
    AdoptResult run(String from, String to) throws IOException {
        AdoptionNote move = new AdoptionNote(to, null, null, from, null);
        AdoptResult.File example = findMoved(move)
                .orElseThrow(() -> new RefusedException(
                        "No file at %s is one that was adopted at the same place below %s. Nothing was changed."
                                .formatted(to, from)));
        long last = holdings.log().last();
        new Step(holdings.store(), holdings.log(), "moved " + UUID.randomUUID(), last).logWith(move);
        holdings.adopted().readMovesAgain();
        Concerns concerns = new Concerns(holdings);
        for (Concern concern : concerns.raised()) {
            if (concern.kind().equals(Concern.FIXITY)
                    && concern.cause().contains(from)
                    && concern.cause().contains(" is missing")
                    && isThere(concern.subject())) {
                concerns.settle(concern.kind(), concern.subject());
            }
        }
        return new AdoptResult(List.of(example), List.of(), 0, null);
    }

    private Optional<AdoptResult.File> findMoved(AdoptionNote move) throws IOException {
        for (InputFiles.Input file : Iterables.limit(
                adoptable.find(holdings.name(), List.of(move.location())).files(), MOST_TRIED)) {
            AdoptedLocations.Seen seen = new AdoptedLocations(holdings)
                    .find(move.moveBack(file.path()))
                    .orElse(null);
            if (seen != null && seen.size() == file.size()) {
                return Optional.of(new AdoptResult.File(
                        file.path(), seen.size(), AdoptResult.Outcome.KNOWN, seen.submission(), null));
            }
        }
        return Optional.empty();
    }

    private boolean isThere(String path) {
        try (RandomAccessInput file = holdings.store().open(path)) {
            file.readFully(0, new byte[1], 0, 1);
            return true;
        } catch (IOException stillWrong) {
            return false;
        }
    }
}

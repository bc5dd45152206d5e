package org.warcline.convert.derive;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.events.announce.Announcements;

/**
 * Deletes the derived files that a converter stored after an erasure had removed their sources. An erasure does not
 * wait for converters, so the converter deletes such a file itself. If it dies first, the next round does.
 */
final class LateFileCleanup {
    private LateFileCleanup() {}

    /** Whether an erasure has written the archive copy again, and has yet to finish with derived/. */
    static boolean isErasureAtWork(Holdings holdings, Released released) throws IOException {
        return released.erasure() != null
                && holdings.store()
                        .exists(requireNonNull(Iterables.getLast(released.superseded()))
                                .path());
    }

    /**
     * Removes the files that still hold something derived from an erased record. No erasure may be at work on the
     * submission.
     */
    static void removeAll(DerivationRound round) throws IOException {
        Holdings holdings = round.holdings();
        Set<String> finished = Stream.ofNullable(round.before())
                .flatMap(before -> before.files().stream())
                .map(StoredFile::path)
                .collect(Collectors.toSet());
        for (DerivedName name : DerivedName.stored(holdings.store(), round.submission())) {
            if (name.generation() < round.copy().generation()
                    && !finished.contains(name.path())
                    && holdsErased(round, name)) {
                remove(round, holdings.store().measure(name.path()));
            }
        }
    }

    private static boolean holdsErased(DerivationRound round, DerivedName name) throws IOException {
        AtomicBoolean found = new AtomicBoolean();
        try (RecordTable table =
                new RecordTable(round.holdings(), round.copy().table().path())) {
            Announcements.read(round.holdings(), round.submission(), name.path(), (derived, record) -> {
                Row row = table.row(derived.ordinal());
                found.compareAndSet(false, row != null && row.erased() != null);
            });
        }
        return found.get();
    }

    /** The removal is logged, because the file itself may have been. */
    static void remove(DerivationRound round, StoredFile file) throws IOException {
        round.holdings().step(round.submission(), "removed " + file.path()).logAndRemove(List.of(file));
    }
}

package org.warcline.archive.status;

import java.io.IOException;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;

/**
 * How much the scheduled fixity checks of a collection have read. A file counts once for each check.
 *
 * @param months by their names, such as 2024-03
 */
public record FixityTally(SortedMap<String, Count> months) implements Versioned {
    /** @param offlineFiles those that were skipped, because they lie in an archive tier */
    public record Count(long passedFiles, long passedBytes, long failedFiles, long offlineFiles) {
        public static final Count NONE = new Count(0, 0, 0, 0);

        public Count plus(Count more) {
            return new Count(
                    passedFiles + more.passedFiles,
                    passedBytes + more.passedBytes,
                    failedFiles + more.failedFiles,
                    offlineFiles + more.offlineFiles);
        }
    }

    private static Register<FixityTally> register(Holdings holdings) {
        return new Register<>(holdings.store().under(ArchiveLayout.FIXITY_TALLY), FixityTally.class);
    }

    public static FixityTally of(Holdings holdings) throws IOException {
        return register(holdings).value().orElse(new FixityTally(new TreeMap<>()));
    }

    /** Empty if it is damaged. */
    public static Optional<FixityTally> unlessDamaged(Holdings holdings) throws IOException {
        try {
            return Optional.of(of(holdings));
        } catch (IOException e) {
            if (Failures.isDamage(e) && !NewerFormatException.caused(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** A damaged tally is begun anew, since it must not hold up the checks. */
    public static void add(Holdings holdings, Instant now, Count count) throws IOException {
        if (unlessDamaged(holdings).isEmpty()) {
            new Concerns(holdings)
                    .raise(
                            "unreadable",
                            ArchiveLayout.FIXITY_TALLY,
                            "It was damaged, so report counts the fixity checks only from now on. Check the disk, and run status --dismiss.");
            register(holdings).set(new FixityTally(new TreeMap<>()));
        }
        register(holdings).update(known -> {
            SortedMap<String, Count> months = known == null ? new TreeMap<>() : new TreeMap<>(known.months);
            months.merge(YearMonth.from(now.atOffset(ZoneOffset.UTC)).toString(), count, Count::plus);
            return new FixityTally(months);
        });
    }
}

package org.warcline.archive.receipt;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;

/**
 * The name of a derived file.
 *
 * @param generation of the archive copy when it was written. An erasure that changes the file gives it the new one
 * @param first the first of its ordinals
 */
public record DerivedName(String stem, int generation, long first, int pass) {
    public static final int ORDINALS = 2000;

    private static final Pattern FORM = Pattern.compile(
            "(?:" + ArchiveLayout.DERIVED + "/)?(.*[0-9a-f]{24})-(\\d{1,9})-(\\d{8,18})-(\\d{1,9})\\.warc\\.gz");

    public static Optional<DerivedName> of(String path) {
        return Optional.of(FORM.matcher(path))
                .filter(Matcher::matches)
                .map(parts -> new DerivedName(
                        parts.group(1),
                        Integer.parseInt(parts.group(2)),
                        Long.parseLong(parts.group(3)),
                        Integer.parseInt(parts.group(4))));
    }

    /** Those of a submission's files that are in derived/. */
    public static List<DerivedName> stored(Store store, Accepted submission) throws IOException {
        return store.list(ArchiveLayout.DERIVED, submission.stem()).stream()
                .flatMap(file -> of(file).stream())
                .filter(name -> name.stem.equals(submission.stem()))
                .toList();
    }

    public DerivedName in(int otherGeneration) {
        return new DerivedName(stem, otherGeneration, first, pass);
    }

    /** This name and those that the file may have had before, the latest first. */
    public List<DerivedName> withEarlier() {
        return IntStream.iterate(generation, earlier -> earlier > 0, earlier -> earlier - 1)
                .mapToObj(this::in)
                .toList();
    }

    public String label() {
        return String.format(Locale.ROOT, "%d-%08d-%d", generation, first, pass);
    }

    /** That which has its PREMIS events. */
    public String step() {
        return "derive-" + label();
    }

    public String path() {
        return ArchiveLayout.DERIVED + "/" + stem + "-" + label() + ".warc.gz";
    }
}

package org.warcline.cli.ingest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.framing.Container;

/**
 * The files that the paths of a command line come to.
 *
 * @param refused a line for each path that cannot be submitted
 * @param skipped the files in folders that are no web archives, such as crawl logs and indexes
 */
record Inputs(List<Input> files, List<String> refused, List<Path> skipped) {
    private static final Pattern ARCHIVE_NAME = Pattern.compile("(?is).*\\.(w?arc(\\.gz|\\.zst)?|wacz)(\\.open)?");

    record Input(Path path, long size) {
        String name() {
            return path.getFileName().toString();
        }
    }

    /** @param ownFolder the data folder, which is never entered on the way through another */
    static Inputs find(List<Path> paths, @Nullable Path ownFolder) {
        Inputs inputs = new Inputs(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Set<Path> entered = new HashSet<>();
        for (Path path : paths) {
            int before = inputs.files.size() + inputs.refused.size();
            boolean again = inputs.add(path, true, ownFolder, entered);
            if (!again && inputs.files.size() + inputs.refused.size() == before) {
                inputs.refused.add(path + ": the folder holds no WARC, ARC or WACZ file.");
            }
        }
        return inputs;
    }

    /** Returns true for a folder of which some part has been gone through already. */
    private boolean add(Path path, boolean named, @Nullable Path ownFolder, Set<Path> entered) {
        try {
            BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class);
            if (kind.isDirectory()) {
                if (!named && ownFolder != null && Files.exists(ownFolder) && Files.isSameFile(path, ownFolder)) {
                    return false;
                }
                if (!entered.add(path.toRealPath())) {
                    return true;
                }
                try (Stream<Path> entries = Files.list(path)) {
                    boolean again = false;
                    for (Path entry : entries.filter(
                                    any -> !any.getFileName().toString().startsWith("."))
                            .sorted()
                            .toList()) {
                        again |= add(entry, false, ownFolder, entered);
                    }
                    return again;
                }
            } else if (!named && !(kind.isRegularFile() && looksLikeArchive(path))) {
                skipped.add(path);
            } else if (!kind.isRegularFile()) {
                refused.add(path + ": it is not an ordinary file. Save it as one first.");
            } else if (kind.size() == 0) {
                refused.add(path + ": the file is empty. Check that it was copied whole.");
            } else {
                files.add(new Input(path, kind.size()));
            }
        } catch (IOException e) {
            refused.add(Failures.describe(e) + ". Check the path.");
        }
        return false;
    }

    /** A file that is named like an archive is submitted in any case, so that its damage is reported. */
    private static boolean looksLikeArchive(Path file) throws IOException {
        if (ARCHIVE_NAME.matcher(file.getFileName().toString()).matches()) {
            return true;
        }
        try (RandomAccessInput input = RandomAccessInput.open(file)) {
            return Container.holdsRecords(file, Bytes.of(input));
        }
    }
}

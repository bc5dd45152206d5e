package org.warcline.ingest.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.framing.Container;

/** Finds the web archives in files and folders. No folder is gone through twice, however it is linked. */
public final class FolderScanner {
    private final InputFiles inputs;
    private final @Nullable Path ownFolder;
    private final boolean looksInside;
    private final Set<Path> entered = new HashSet<>();

    /**
     * @param ownFolder the data folder, which is never entered on the way through another
     * @param looksInside whether a file in a folder can be an archive without being named like one, or empty though
     *     it is
     */
    public FolderScanner(InputFiles inputs, @Nullable Path ownFolder, boolean looksInside) {
        this.inputs = inputs;
        this.ownFolder = ownFolder;
        this.looksInside = looksInside;
    }

    /** Returns false for a folder with nothing new to say about it. */
    public boolean add(Path path) {
        int before = inputs.files().size() + inputs.refused().size();
        return add(path, true) || inputs.files().size() + inputs.refused().size() > before;
    }

    /** Returns true for a folder of which some part has been gone through already. */
    private boolean add(Path path, boolean named) {
        try {
            BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class);
            if (kind.isDirectory()) {
                boolean isOurs =
                        !named && ownFolder != null && Files.exists(ownFolder) && Files.isSameFile(path, ownFolder);
                return !isOurs && (!entered.add(path.toRealPath()) || enter(path));
            } else if (!named && !(kind.isRegularFile() && looksLikeArchive(path))) {
                inputs.skipped().add(path.toString());
            } else if (!kind.isRegularFile()) {
                inputs.refused().add(path + ": it is not an ordinary file. Save it as one first.");
            } else if (kind.size() == 0 && looksInside) {
                inputs.refused().add(path + ": the file is empty. Check that it was copied whole.");
            } else {
                inputs.files().add(InputFiles.Input.of(path));
            }
        } catch (IOException e) {
            // A crawler renames and removes files all the time.
            if (named || looksInside || !(e instanceof NoSuchFileException)) {
                inputs.refused().add(Failures.describe(e) + ". Check the path.");
            }
        }
        return false;
    }

    private boolean enter(Path folder) throws IOException {
        // Browsertrix packs the files of archive/ once more, as a WACZ or a combined WARC beside it.
        boolean holdsCopies =
                Files.isDirectory(folder.resolve("archive")) && Files.isDirectory(folder.resolve("pages"));
        boolean again = false;
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(
                            any -> !any.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList()) {
                if (holdsCopies && Files.isRegularFile(entry)) {
                    inputs.skipped().add(entry.toString());
                } else {
                    again |= add(entry, false);
                }
            }
        }
        return again;
    }

    /** A file that is named like an archive is submitted in any case, so that its damage is reported. */
    private boolean looksLikeArchive(Path file) throws IOException {
        return InputFiles.isArchiveName(file.getFileName().toString()) || (looksInside && Container.holdsRecords(file));
    }
}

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
import org.warcline.warc.framing.ArchiveNames;
import org.warcline.warc.framing.Container;

/**
 * Finds the web archives among files and folders, and adds them to an {@link InputFiles}. Each folder is visited once,
 * even if several links lead to it.
 */
public final class FolderScanner {
    private final InputFiles inputs;
    private final @Nullable Path dataFolder;
    private final boolean checksContent;
    private final Set<Path> visited = new HashSet<>();

    /**
     * @param dataFolder Warcline's own data folder, which is skipped unless it is named itself
     * @param checksContent whether to recognise archives by their content as well as by name, and to refuse empty
     *     files
     */
    public FolderScanner(InputFiles inputs, @Nullable Path dataFolder, boolean checksContent) {
        this.inputs = inputs;
        this.dataFolder = dataFolder;
        this.checksContent = checksContent;
    }

    /**
     * Returns false for a folder that holds no archive and has not been visited before, so that the caller can report
     * it.
     */
    public boolean add(Path path) {
        int before = inputs.files().size() + inputs.refused().size();
        return add(path, true) || inputs.files().size() + inputs.refused().size() > before;
    }

    /** Returns true for a folder that has been visited before, wholly or in part. */
    private boolean add(Path path, boolean named) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (attributes.isDirectory()) {
                boolean isDataFolder =
                        !named && dataFolder != null && Files.exists(dataFolder) && Files.isSameFile(path, dataFolder);
                return !isDataFolder && (!visited.add(path.toRealPath()) || enter(path));
            } else if (!named && !(attributes.isRegularFile() && looksLikeArchive(path))) {
                inputs.skipped().add(path.toString());
            } else if (!attributes.isRegularFile()) {
                inputs.refused().add(path + ": it is not an ordinary file. Save it as one first.");
            } else if (attributes.size() == 0 && checksContent) {
                inputs.refused().add(path + ": the file is empty. Check that it was copied whole.");
            } else {
                inputs.files().add(InputFiles.Input.of(path));
            }
        } catch (IOException e) {
            // A crawler renames and removes files all the time.
            if (named || checksContent || !(e instanceof NoSuchFileException)) {
                inputs.refused().add(Failures.describe(e) + ". Check the path.");
            }
        }
        return false;
    }

    private boolean enter(Path folder) throws IOException {
        // Browsertrix packs the files of archive/ once more, as a WACZ or a combined WARC beside it.
        boolean isBrowsertrixCrawl =
                Files.isDirectory(folder.resolve("archive")) && Files.isDirectory(folder.resolve("pages"));
        boolean visitedBefore = false;
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(
                            any -> !isPassedOver(any.getFileName().toString()))
                    .sorted()
                    .toList()) {
                // Programs hide the files that they are still copying.
                boolean isUnfinished = entry.getFileName().toString().startsWith(".");
                if (isUnfinished || (isBrowsertrixCrawl && Files.isRegularFile(entry))) {
                    inputs.skipped().add(entry.toString());
                } else {
                    visitedBefore |= add(entry, false);
                }
            }
        }
        return visitedBefore;
    }

    /** A file that is named like an archive is submitted in any case, so that its damage is reported. */
    private boolean looksLikeArchive(Path file) throws IOException {
        String name = file.getFileName().toString();
        return checksContent
                ? ArchiveNames.isArchive(name) || Container.holdsRecords(file)
                : InputFiles.isArchiveName(name);
    }

    private static boolean isPassedOver(String name) {
        return name.startsWith(".") && (ArchiveNames.isResourceFork(name) || !ArchiveNames.isArchive(name));
    }
}

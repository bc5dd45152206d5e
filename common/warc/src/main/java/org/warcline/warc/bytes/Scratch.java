package org.warcline.warc.bytes;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** A folder for temporary files, which vanish when closed and, on POSIX systems, when the process is killed. */
public record Scratch(Path folder, ScratchLimit limit) {
    public Scratch(Path folder) {
        this(folder, ScratchLimit.NONE);
    }

    public FileChannel open() throws IOException {
        Files.createDirectories(folder);
        return FileChannel.open(
                folder.resolve("scratch-" + UUID.randomUUID()),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** A path for libraries that want a file by name. The caller deletes it. */
    public Path newPath() throws IOException {
        Files.createDirectories(folder);
        return folder.resolve("scratch-" + UUID.randomUUID());
    }
}

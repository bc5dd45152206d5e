package org.warcline.archive.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * Does not take a file for missing on a client's word. An NFS client remembers a miss until it sees that the folder has
 * changed, which can take a minute. Opening the folder makes it ask the server.
 *
 * <p>It does so on any file system, because the type of a mount does not show whether NFS lies below it. On a local disk
 * that adds a few system calls to a miss, which the kernel answers from memory, and nothing to a hit.
 */
final class NfsMissRetry {
    interface Lookup<T> {
        T in(Path file) throws IOException;
    }

    private NfsMissRetry() {}

    static <T> T lookUp(Path file, Lookup<T> lookup) throws IOException {
        try {
            return lookup.in(file);
        } catch (NoSuchFileException perhapsRemembered) {
            Path folder = file.getParent();
            if (folder == null || !revalidate(folder)) {
                throw perhapsRemembered;
            }
            return lookup.in(file);
        }
    }

    /** False if the folder is missing too. */
    private static boolean revalidate(Path folder) throws IOException {
        try {
            lookUp(folder, FileChannel::open).close();
            return true;
        } catch (NoSuchFileException absent) {
            return false;
        }
    }
}

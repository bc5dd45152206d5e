package org.warcline.warc.bytes;

import java.io.IOException;

/**
 * Counts the memory and the disk that temporary data takes, where many tasks share them. All sizes are in bytes, and
 * whoever takes some frees them again. The defaults allow everything.
 */
public interface ScratchLimit {
    ScratchLimit NONE = new ScratchLimit() {};

    /** Takes memory if it can be spared. The caller can do without. */
    default boolean tryMemory(long size) {
        return true;
    }

    default void freeMemory(long size) {}

    /** Takes disk if it can be spared. The caller can do without. */
    default boolean tryDisk(long size) throws IOException {
        return true;
    }

    /** Takes disk that the caller cannot do without, or throws. */
    default void takeDisk(long size) throws IOException {}

    default void freeDisk(long size) {}

    /** Throws if nobody waits for the result any longer. */
    default void requireWanted() {}
}

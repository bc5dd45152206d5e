package org.warcline.system.damage;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** What can happen to a file. */
enum WorkDamage {
    FLIP,
    CUT,
    DELETE;

    /** @param where from 0 for the first byte, up to but not including 1 */
    void applyTo(Path file, double where) throws IOException {
        if (this == DELETE) {
            Files.delete(file);
            return;
        }
        // In place, so that a process which has the file open sees it.
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
            long position = (long) (open.length() * where);
            if (this == CUT) {
                open.setLength(position);
            } else {
                open.seek(position);
                int before = open.read();
                open.seek(position);
                open.write(before ^ (1 << (position % 8)));
            }
        }
    }
}

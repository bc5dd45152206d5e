package org.warcline.archive.adopted;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.warcline.warc.bytes.RandomAccessInput;

/** Reads files that are not in the archive, by their locations: absolute paths, or {@code s3://} URLs. */
public interface ExternalFiles {
    /** For a process that has no settings for S3. */
    ExternalFiles LOCAL = new ExternalFiles() {
        @Override
        public RandomAccessInput open(String location, long offset, long length) throws IOException {
            return RandomAccessInput.open(Path.of(location));
        }

        @Override
        public Instant modified(String location) throws IOException {
            return Files.getLastModifiedTime(Path.of(location)).toInstant();
        }
    };

    /** The range is the one that the caller will read first. */
    RandomAccessInput open(String location, long offset, long length) throws IOException;

    Instant modified(String location) throws IOException;
}

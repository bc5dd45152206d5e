package org.warcline.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadTest {
    @Test
    void ofWhatAKilledProcessLeftOnlyARecentDownloadWithAChecksumIsKept(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("provable.partial.in-hand"), "half");
        Files.writeString(folder.resolve("unprovable.in-hand"), "half");
        Files.setLastModifiedTime(
                Files.writeString(folder.resolve("forgotten.partial"), "half"), FileTime.from(Instant.EPOCH));

        Download.reclaim(folder);

        assertThat(folder.toFile().list()).containsExactly("provable.partial");
    }
}

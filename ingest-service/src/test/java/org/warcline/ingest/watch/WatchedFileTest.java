package org.warcline.ingest.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchedFileTest {
    @ParameterizedTest
    @CsvSource({
        "NEW, false, 59, false",
        "NEW, false, 60, true",
        "NEW, true, 3599, false",
        "NEW, true, 3600, true",
        "UNFINISHED, false, 3599, false",
        "UNFINISHED, false, 3600, true",
        "SUBMITTED, false, 9999, false"
    })
    void aFileIsDueOnceItHasBeenUnchangedForLongEnough(
            WatchedFile.Stage stage, boolean namedOpen, long seconds, boolean due) {
        WatchedFile watched = new WatchedFile(1, FileTime.fromMillis(0), Instant.EPOCH, stage, List.of());
        assertThat(watched.isDue(
                        namedOpen,
                        new WatchedFile.WaitTimes(Duration.ofMinutes(1), Duration.ofHours(1)),
                        Instant.ofEpochSecond(seconds)))
                .isEqualTo(due);
    }

    @Test
    void aFileThatGrowsBeginsItsWaitAgain(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.warc"), "a");
        WatchedFile first = WatchedFile.of(Files.readAttributes(file, BasicFileAttributes.class), null, Instant.EPOCH);
        assertThat(WatchedFile.of(Files.readAttributes(file, BasicFileAttributes.class), first, Instant.MAX)
                        .since())
                .isEqualTo(Instant.EPOCH);
        assertThat(WatchedFile.of(
                                Files.readAttributes(Files.writeString(file, "ab"), BasicFileAttributes.class),
                                first,
                                Instant.MAX)
                        .since())
                .isEqualTo(Instant.MAX);
    }
}

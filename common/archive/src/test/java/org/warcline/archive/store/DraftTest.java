package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
    @Test
    void bufferedAndUnbufferedWritesKeepTheirOrder(@TempDir Path folder) throws IOException {
        int[] lengths = {1, 70_000, 8192, 0, 65_535, 65_535, 65_535, 65_535, 65_535, 600_000, 3, 65_536, 9};
        byte[] bytes = new byte[IntStream.of(lengths).sum()];
        new Random(1).nextBytes(bytes);

        try (Draft draft = new Draft(folder.resolve("draft"))) {
            for (int length : lengths) {
                draft.write(bytes, (int) draft.size(), length);
            }

            assertThat(draft.finish())
                    .isEqualTo(Hashing.sha256().hashBytes(bytes).toString());
            assertThat(Files.readAllBytes(draft.file())).isEqualTo(bytes);
        }
    }
}

package org.warcline.index.search.lucene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.TextSource;

class LuceneDamageTest {
    private static long count(LuceneIndex texts) throws IOException {
        return texts.read(
                reader -> reader.rank(new Condition.HasPhrase(SearchDocument.Words.BODY, "harbour"), List.of(), 0, 1)
                        .total());
    }

    @TempDir
    Path folder;

    private static void fill(LuceneIndex texts) throws IOException {
        texts.add(SearchDocument.ofPayload(
                "news.1",
                "run",
                new TextSource("news", null, "1", "text/plain", null, false, null, 0, null, 0, null),
                "the harbour"));
        texts.commit("news", "note");
    }

    @Test
    void aFlippedBitInAnyFileFailsTheSearchAndRecoveryEmptiesTheIndex() throws IOException {
        List<Path> files;
        try (LuceneIndex texts = new LuceneIndex(folder)) {
            fill(texts);
            try (Stream<Path> all = Files.list(folder)) {
                files = all.filter(file -> file.toFile().length() > 0).toList();
            }
        }
        assertThat(files).hasSizeGreaterThan(10);

        for (Path file : files) {
            byte[] bytes = Files.readAllBytes(file);
            bytes[bytes.length * 2 / 3] ^= 1;
            Files.write(file, bytes);

            try (LuceneIndex texts = new LuceneIndex(folder)) {
                assertThatThrownBy(() -> count(texts), "%s", file).isInstanceOf(LogListener.TargetException.class);
                texts.recover();
                assertThat(texts.checkpoint("news")).isEmpty();
                fill(texts);
                assertThat(count(texts)).isOne();
            }
        }
    }
}

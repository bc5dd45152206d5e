package org.warcline.index.search.lucene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.index.search.text.TextIndex;

class LuceneDamageTest {
    private static final TextIndex.TextQuery HARBOUR =
            new TextIndex.TextQuery(new SearchTerms(List.of("harbour"), List.of()), Set.of("news"), null, null);

    @TempDir
    Path folder;

    private static void fill(LuceneIndex texts) throws IOException {
        texts.add(
                new TextIndex.Text("news.1", "news", "run", "payload", List.of("text/plain"), "", "the harbour", "{}"));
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
                assertThatThrownBy(() -> texts.find(HARBOUR, 0, 1), "%s", file)
                        .isInstanceOf(LogListener.TargetException.class);
                texts.recover();
                assertThat(texts.checkpoint("news")).isEmpty();
                fill(texts);
                assertThat(texts.find(HARBOUR, 0, 1).total()).isOne();
            }
        }
    }
}

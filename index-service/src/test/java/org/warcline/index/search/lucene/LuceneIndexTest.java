package org.warcline.index.search.lucene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.text.TextIndexContract;

class LuceneIndexTest extends TextIndexContract {
    @TempDir
    Path folder;

    private LuceneIndex texts;

    @BeforeEach
    void open() {
        texts = new LuceneIndex(folder.resolve("text"));
    }

    @AfterEach
    void close() throws IOException {
        texts.close();
    }

    @Override
    protected TextIndex texts() {
        return texts;
    }

    @Test
    void aNoteOutlastsARestart() throws IOException {
        texts.commit("one", "first");
        texts.commit("other", "second");

        close();
        open();

        assertThat(List.of(texts.checkpoint("one"), texts.checkpoint("other")))
                .containsExactly(Optional.of("first"), Optional.of("second"));
    }

    @Test
    void anIndexOfTheFirstReleaseIsBegunAgain() throws IOException {
        try (FSDirectory directory = FSDirectory.open(folder.resolve("text"));
                IndexWriter old = new IndexWriter(directory, new IndexWriterConfig())) {
            old.addDocument(List.of(new StringField("payload", "old", Field.Store.NO)));
            old.setLiveCommitData(Map.of("one", "first").entrySet());
        }

        assertThat(texts.checkpoint("one")).isEmpty();
        wordsMustAllBeThereAndPhrasesInTheirOrder();
    }
}

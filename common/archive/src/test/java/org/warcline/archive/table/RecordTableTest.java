package org.warcline.archive.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.finding.Span;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class RecordTableTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 64, 65, 200})
    void rowsComeBackByOrdinalAndThroughPlainGunzip(int count) throws IOException {
        Holdings holdings = new Archive(new FolderStore(root), new Scratch(root)).collection("c");
        Facts facts = Found.factsOf(Rec.response("http://example.org/", "body"));
        List<Row> rows = IntStream.range(0, count)
                .mapToObj(i -> new Row(
                        i,
                        10L * i,
                        10,
                        "00000000",
                        new Span(null, i, 1, null),
                        "\n",
                        null,
                        facts,
                        false,
                        i == 0,
                        null,
                        null,
                        null))
                .toList();
        try (TableWriter writer = new TableWriter(holdings)) {
            for (Row row : rows) {
                writer.add(row);
            }
            holdings.store().publish(writer.finish(), "table");
        }

        try (RecordTable table = new RecordTable(holdings, "table")) {
            assertThat(table.row(count)).isNull();
            for (int i = count - 1; i >= 0; i--) {
                assertThat(table.row(i)).isEqualTo(rows.get(i));
            }
        }
        assertThat(Octs.uncompressed(Octs.read(root.resolve("c/table"))).lines())
                .hasSize(count)
                .allMatch(line -> line.startsWith("{\"ordinal\":"));
    }
}

package org.warcline.convert.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.archive.receipt.DerivedName.ORDINALS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.Row;
import org.warcline.archive.table.TableWriter;
import org.warcline.warc.bytes.Scratch;

class DerivationRoundTest {
    @TempDir
    Path root;

    @Test
    void theRangeWithTheLargestRecordIsFirstAndTheOthersKeepTheirOrder() throws IOException {
        assertThat(ranges(2 * ORDINALS + 1, ORDINALS + 7)).containsExactly(1L * ORDINALS, 0L, 2L * ORDINALS);
    }

    @Test
    void aFullRangeIsFollowedByNoEmptyOne() throws IOException {
        assertThat(ranges(2 * ORDINALS, 0)).containsExactly(0L, 1L * ORDINALS);
    }

    private List<Long> ranges(long records, long largest) throws IOException {
        Holdings holdings = new Archive(new FolderStore(root), new Scratch(root)).collection("c");
        Row any = Derive.row(0, Derive.served("text/plain", "tide"));
        try (TableWriter table = new TableWriter(holdings)) {
            for (long ordinal = 0; ordinal < records; ordinal++) {
                long length = ordinal == largest ? 9000 : 100;
                table.add(new Row(
                        ordinal, 0, length, "", any.source(), null, null, any.facts(), false, false, null, null, null));
            }
            holdings.store().publish(table.finish(), "table");
        }
        StoredFile table = holdings.store().measure("table");
        Archived copy = new Archived(1, "", table, table, records, records, 0, 0);
        return new DerivationRound(holdings, null, copy, 1, null, null, null, Clock.systemUTC()).ranges();
    }
}

package org.warcline.convert.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.warcline.convert.derive.Derive.served;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.table.Row;
import org.warcline.convert.workers.WorkerConfig;
import org.warcline.convert.workers.WorkerPool;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.record.WarcRecord;

class ParallelDeriverTest {
    private static final Rec LARGE = served("text/css", " ".repeat(ParallelDeriver.LARGE) + "p {}");
    private static final Rec SMALL = served("text/html", "<p>Tides");

    private final Semaphore helpers = new Semaphore(1);
    private final ByteArrayOutputStream members = new ByteArrayOutputStream();
    private Path temporary;
    private WorkerPool pool;

    @BeforeEach
    void makePool(@TempDir Path folder) {
        temporary = folder;
        pool = new WorkerPool(
                new WorkerConfig(2, Derive.LIMITS, folder.resolve("workers"), null, null), Clock.systemUTC());
    }

    @AfterEach
    void closePool() {
        pool.close();
    }

    private ParallelDeriver deriver(String policy) {
        return new ParallelDeriver(() -> Derive.writer(pool, policy), helpers, new Scratch(temporary), members::write);
    }

    @Test
    void twoLargePayloadsAreConvertedAtOnceAndAllRecordsKeepTheirOrder() throws IOException {
        String waitsForAnother = """
                rules:
                - name: meets
                  from: text/css
                  to: text/plain
                  command: [sh, -c, 'touch "$0/$$"; until [ $(ls "$0" | wc -l) = 2 ]; do sleep 0.05; done; echo met', '%s']
                """.formatted(Files.createDirectory(temporary.resolve("started")));
        List<Rec> records = List.of(SMALL, LARGE, SMALL, LARGE, SMALL);

        try (ParallelDeriver deriver = deriver(waitsForAnother)) {
            for (int ordinal = 0; ordinal < records.size(); ordinal++) {
                Row row = Derive.row(ordinal, records.get(ordinal));
                WarcRecord record = Derive.parsed(records.get(ordinal));
                if (!deriver.handOver(row, any -> record, null)) {
                    deriver.derive(row, record, null);
                }
            }
            deriver.finish();
        }

        String written = Octs.text(new GZIPInputStream(new ByteArrayInputStream(members.toByteArray())).readAllBytes());
        assertThat(Pattern.compile("(?<=Warcline-Ordinal: )\\d|(?<=\r\n\r\n)(met|Tides)")
                        .matcher(written)
                        .results()
                        .map(MatchResult::group))
                .containsExactly("0 Tides 0 1 met 1 2 Tides 2 3 met 3 4 Tides 4".split(" ", -1));
        assertThat(helpers.availablePermits()).isOne();
    }

    @Test
    void aHelperThatCannotReadItsRecordFailsTheWholeAndIsFreeAgain() throws IOException {
        try (ParallelDeriver deriver = deriver("")) {
            deriver.handOver(
                    Derive.row(0, LARGE),
                    any -> {
                        throw new IOException("the disk is gone");
                    },
                    null);
            deriver.derive(Derive.row(1, SMALL), Derive.parsed(SMALL), null);

            assertThatIOException().isThrownBy(deriver::finish).withMessage("the disk is gone");
        }

        assertThat(members.size()).isZero();
        assertThat(helpers.availablePermits()).isOne();
    }
}

package org.warcline.dedupe.writer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.table.Original;
import org.warcline.events.Topic;
import org.warcline.events.event.Verdict;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.revisit.Referent;

class SubmissionVerdictsTest {
    private static Verdict verdict(int ordinal, long original) {
        return new Verdict(
                "c",
                "s",
                ordinal,
                ordinal,
                20_000,
                ordinal % 5 == 0,
                ordinal % 3 == 0
                        ? null
                        : new Original("o", original, "slot", "X", new Referent("id", "url", "date", "digest")));
    }

    @Test
    void isCompleteOnlyWithEveryOrdinalAndKeepsTheFirstVerdictOnEach(@TempDir Path scratch) throws IOException {
        List<Integer> order = new ArrayList<>(IntStream.range(0, 20_000).boxed().toList());
        Collections.shuffle(order, new Random(1));
        try (SubmissionVerdicts verdicts = new SubmissionVerdicts(20_000, new Scratch(scratch))) {
            for (int ordinal : order) {
                assertThat(verdicts.isComplete()).isFalse();
                for (Verdict verdict : List.of(verdict(ordinal, ordinal), verdict(ordinal, -1))) {
                    verdicts.add(verdict, Topic.VERDICTS.encode(verdict));
                }
            }

            assertThat(verdicts.isComplete()).isTrue();
            for (int ordinal = 0; ordinal < 20_000; ordinal++) {
                assertThat(verdicts.original(ordinal))
                        .isEqualTo(verdict(ordinal, ordinal).original());
                assertThat(verdicts.isIneligibleAsOriginal(ordinal)).isEqualTo(ordinal % 5 == 0);
            }
        }
    }

    @Test
    void aVerdictSettlesTheRecordsBeforeItThatNeedNone(@TempDir Path scratch) throws IOException {
        try (SubmissionVerdicts verdicts = new SubmissionVerdicts(5, new Scratch(scratch))) {
            verdicts.add(new Verdict("c", "s", 4, 2, 5, false, null), new byte[0]);
            assertThat(verdicts.isComplete()).isFalse();

            verdicts.add(new Verdict("c", "s", 1, 0, 5, false, null), new byte[0]);
            assertThat(verdicts.isComplete()).isTrue();
            assertThat(verdicts.original(3)).isNull();
        }
    }
}

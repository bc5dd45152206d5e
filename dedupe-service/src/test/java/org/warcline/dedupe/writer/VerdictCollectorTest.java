package org.warcline.dedupe.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.warcline.archive.receipt.Accepted;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.events.event.Verdict;
import org.warcline.warc.fixture.Rec;

class VerdictCollectorTest {
    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private Accepted submission;
    private List<Verdict> verdicts;

    @BeforeEach
    void acceptAFile() throws IOException {
        String body = payload(1, 900);
        submission = archive.accept(gzip(IntStream.range(0, 3)
                .mapToObj(i -> Rec.response("http://example.org/" + i, body))
                .toArray(Rec[]::new)));
        verdicts = archive.decide(submission);
    }

    @Test
    void verdictsInAnyOrderAndRepeatedGiveOneCopy() throws IOException {
        archive.deliver(Lists.reverse(verdicts));
        archive.deliver(verdicts);
        archive.awaitRelease(submission);

        assertThat(archive.announcer.announced(submission)).containsExactly("stored 1", "released 1");
        assertThat(archive.duplicates(submission)).containsExactly(1, 2);
    }

    @Test
    void aVerdictOnAReleasedSubmissionIsIgnored() throws IOException {
        archive.archive(submission);

        archive.deliver(verdicts.subList(0, 1));

        assertThat(archive.holdsOffset(submission)).isFalse();
    }

    @Test
    void anIncompleteSetIsDroppedAnHourAfterItsLastNewVerdict() throws IOException {
        archive.deliver(verdicts.subList(0, 1));
        archive.clock.advance(Duration.ofMinutes(59));
        archive.deliver(verdicts.subList(1, 2));
        archive.clock.advance(Duration.ofMinutes(59));
        assertThat(archive.holdsOffset(submission)).isTrue();

        archive.deliver(verdicts.subList(0, 2));
        archive.clock.advance(Duration.ofMinutes(2));

        assertThat(archive.holdsOffset(submission)).isFalse();
        assertThat(archive.files("warcs")).isEmpty();
    }

    @Test
    void aDroppedSetIsArchivedWhenItIsAnnouncedAgain() throws IOException {
        archive.deliver(verdicts.subList(0, 2));
        archive.clock.advance(Duration.ofHours(2));
        archive.collector().tick();

        archive.deliver(verdicts);
        archive.awaitRelease(submission);

        assertThat(archive.duplicates(submission)).containsExactly(1, 2);
    }
}

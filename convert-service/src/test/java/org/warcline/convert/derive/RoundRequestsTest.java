package org.warcline.convert.derive;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.receipt.Rounds;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.CallCounter;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.Framing;

class RoundRequestsTest {
    private static final int EARLIER = 10;

    private final List<String> announced = new ArrayList<>();
    private final CallCounter counter = new CallCounter();
    private Holdings holdings;

    @BeforeEach
    void fill(@TempDir Path root) throws IOException {
        holdings = new Archive(counter.counting(Store.class, new FolderStore(root)), new Scratch(root)).collection("c");
        for (int number = 0; number < EARLIER; number++) {
            derive(accept(number), "old");
        }
    }

    private Accepted accept(int number) throws IOException {
        String id = Octs.hex("SHA-256", "file " + number);
        Accepted accepted = new Accepted(
                id,
                number + ".warc.gz",
                1,
                "2024-03-05T10:15:00Z",
                UUID.randomUUID().toString(),
                holdings.log().last(),
                false,
                false,
                new Framing(Container.GZIP, "WARC/1.1", false, true, 3, 2000, id),
                new TreeMap<>(),
                0,
                new Findings.Tally().result(),
                null);
        Step step = holdings.step(accepted, "released");
        step.put(Receipts.acceptedPath(id), accepted, Accepted.class);
        StoredFile any = holdings.store().measure(Receipts.acceptedPath(id));
        step.put(
                Receipts.releasedPath(id),
                new Released(
                        accepted.at(), new Archived(1, accepted.at(), any, any, 3, 2, 0, 0), List.of(), null, null),
                Released.class);
        step.log();
        return accepted;
    }

    private void derive(Accepted submission, String policy) throws IOException {
        Rounds rounds = holdings.receipts().rounds(submission);
        rounds.finish(new Derived(
                Math.max(1, rounds.asked()), policy, submission.at(), 0, 0, 0, List.of(), List.of(), List.of()));
    }

    private List<String> ask(String policy) throws IOException {
        return new RoundRequests(holdings, policy, EARLIER, submission -> announced.add(submission.id())).ask();
    }

    @Test
    void withTheSamePolicyOnlyNewSubmissionsAndThoseStillOwedARoundAreRead() throws IOException {
        assertThat(ask("old")).isEmpty();
        Accepted added = accept(EARLIER);

        Multiset<String> calls = counter.during(() -> assertThat(ask("old")).containsExactly(added.id()));

        assertThat(calls.count("read")).isLessThan(EARLIER);
        assertThat(ask("old")).containsExactly(added.id());
        derive(added, "old");
        assertThat(ask("old")).isEmpty();
        assertThat(announced).containsExactly(added.id(), added.id());
    }

    @Test
    void anotherPolicyConcernsEverySubmission() throws IOException {
        assertThat(ask("old")).isEmpty();

        assertThat(ask("new"))
                .containsExactlyInAnyOrderElementsOf(holdings.receipts().ids());
    }
}

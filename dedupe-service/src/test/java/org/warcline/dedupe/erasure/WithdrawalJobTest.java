package org.warcline.dedupe.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.takedown.Order;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class WithdrawalJobTest {
    private static final String FIRST = "http://example.org/first";
    private static final String LATER = "http://example.org/later";
    private static final String BODY = payload(1, 900);
    private static final String OWN = payload(2, 900);

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private final Orders orders = new Orders(archive);
    private final Rec original = Rec.response(FIRST, BODY);
    private final String mistake = gzip(original, Rec.response(FIRST + "/own", OWN));
    private final String dependent =
            gzip(Rec.response(LATER + 1, BODY), Rec.response(LATER + 2, BODY), revisitOf(original));

    private static Rec revisitOf(Rec original) {
        return Rec.revisit(LATER, "identical-payload-digest", Rec.OK)
                .with("WARC-Payload-Digest", "sha1:" + sha1(BODY))
                .with("WARC-Refers-To", original.id())
                .with("WARC-Refers-To-Target-URI", FIRST)
                .with("WARC-Refers-To-Date", Rec.DATE)
                .at(60);
    }

    private void assertWithdrawn(Accepted withdrawn, Accepted later) throws IOException {
        assertThat(archive.filesWith(OWN)).isEmpty();
        assertThat(archive.files(""))
                .noneMatch(path -> path.contains(withdrawn.id().substring(0, 24)));
        assertThat(archive.holdings().receipts().ids()).containsExactly(later.id());
        assertThat(archive.header(later, 2).sole("WARC-Refers-To-Target-URI")).contains(LATER + 1);
        archive.assertRestores(dependent);
    }

    @Test
    void itsFilesGoAndARevisitThatNeededItGetsItsOwnMemberBack() throws IOException {
        Accepted withdrawn = archive.ingest(mistake);
        Accepted later = archive.ingest(dependent);

        orders.withdraw(withdrawn);

        assertWithdrawn(withdrawn, later);
        assertThat(archive.duplicates(later)).containsExactly(1);
        assertThat(dependent).startsWith(Octs.read(archive.copyFile(later)).substring(0, (int)
                archive.rows(later).get(0).length()));
        assertThat(archive.announcer.announced(withdrawn)).endsWith("withdrawn");
        assertThat(archive.filesWith("The curator ordered that"))
                .singleElement()
                .asString()
                .startsWith("provenance/withdrawal-");
    }

    @Test
    void theFileCanComeAgainAndIsThenCheckedLikeAnyOther() throws IOException {
        orders.withdraw(archive.ingest(mistake));

        Accepted again = archive.ingest(mistake);

        archive.assertRestores(mistake);
        Files.delete(archive.copyFile(again));
        assertThat(archive.problems())
                .containsExactly("missing " + archive.copy(again).file().path());
    }

    @Test
    void neitherASecondOrderNorAFrozenReplicaTakesTheFileWhenItHasComeAgain() throws IOException {
        Order order = archive.orderWithdrawal(archive.ingest(mistake));
        archive.holdings().log().order(order.takedown());
        assertThat(archive.pendingErasures()).containsExactly(order);
        orders.finishAll();
        archive.ingest(mistake);

        archive.holdings().log().order(order.takedown());

        assertThat(archive.pendingErasures()).isEmpty();
        assertThatThrownBy(() -> orders.advance(order)).hasMessage("another replica has finished it");
        archive.assertRestores(mistake);
    }

    @Test
    void untilItHasEndedTheFileIsNotTakenForKnown() throws IOException {
        archive.orderWithdrawal(archive.ingest(mistake));

        assertThatThrownBy(() -> archive.accept(mistake)).hasMessageContaining("it is being withdrawn");
    }

    @Test
    void aKillAfterAnyChangeLeavesTheRestToTheNextProcess() throws IOException {
        int changes = 0;
        for (boolean wasKilled = true; wasKilled; changes++) {
            archive.clear();
            Accepted withdrawn = archive.ingest(mistake);
            Accepted later = archive.ingest(dependent);
            Order order = archive.orderWithdrawal(withdrawn);

            wasKilled = archive.process.killAfter(changes, () -> orders.advance(order));

            assertThat(archive.restore(later)).as("after %s changes", changes).isEqualTo(dependent);
            orders.finishAll();
            assertWithdrawn(withdrawn, later);
        }
        assertThat(changes).isGreaterThan(30);
    }

    @Test
    void aCrawlersRevisitIsLeftAloneIfAnotherFileHasTheVeryRecord() throws IOException {
        Accepted withdrawn = archive.ingest(mistake);
        archive.ingest(original);
        Accepted revisit = archive.ingest(revisitOf(original));

        orders.withdraw(withdrawn);

        assertThat(archive.copy(revisit).generation()).isEqualTo(1);
        assertThat(archive.problems()).isEmpty();
    }

    @Test
    void aCrawlersRevisitGetsTheSegmentsOfOtherFilesAndThoseStay() throws IOException {
        Rec first = Rec.response(FIRST, BODY.substring(0, 400))
                .with("WARC-Segment-Number", 1)
                .with("WARC-Payload-Digest", "sha1:" + sha1(BODY));
        Accepted withdrawn = archive.ingest(first);
        String rest = gzip(Rec.of("continuation", FIRST, "application/octet-stream", BODY.substring(400))
                .with("WARC-Segment-Origin-ID", first.id())
                .with("WARC-Segment-Number", 2)
                .with("WARC-Segment-Total-Length", Rec.OK.length() + BODY.length()));
        archive.ingest(rest);
        String revisit = gzip(revisitOf(first));
        Accepted filled = archive.ingest(revisit);

        orders.withdraw(withdrawn);

        assertThat(archive.body(filled, 0)).isEqualTo(BODY);
        archive.assertRestores(rest);
        archive.assertRestores(revisit);
    }

    @Test
    void filesThatWereLostAlreadyLeaveTheLogToo() throws IOException {
        Accepted withdrawn = archive.ingest(mistake);
        Files.delete(archive.copyFile(withdrawn));

        orders.withdraw(withdrawn);

        assertThat(archive.problems()).isEmpty();
    }
}

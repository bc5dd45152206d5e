package org.warcline.dedupe.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.zip;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.api.submission.Resubmitted;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.takedown.Order;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.ingest.submission.TakedownPendingException;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.framing.RefusedException;

/** What a file mends and adds when it is submitted again, and what it must never bring back. */
class ResubmissionTest {
    private static final String GONE = "http://example.org/gone";
    private static final String SHARED = payload(1, 3000);
    private static final String SECRET = payload(2, 3000);

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private final Orders orders = new Orders(archive);
    private final String lender = gzip(Rec.warcinfo(), page("a", SHARED));
    /** It has a revisit of another file's record, and one of its own. */
    private final String file = gzip(
            Rec.warcinfo(),
            page("b", SHARED),
            Rec.response(GONE, SECRET),
            page("c", SECRET + 1),
            page("d", SECRET + 1));

    private static Rec page(String name, String body) {
        return Rec.response("http://example.org/" + name, body);
    }

    private Accepted fill() throws IOException {
        archive.ingest(lender);
        return archive.ingest(file);
    }

    private List<String> filesOf(Accepted submission) throws IOException {
        return archive.files("").stream()
                .filter(path -> path.contains(submission.id().substring(0, 24))
                        && path.matches("(warcs|receipts|originals)/.*"))
                .toList();
    }

    @Test
    void aSoundSubmissionIsLeftAlone() throws IOException {
        fill();
        long entries = archive.holdings().log().last();

        assertThat(archive.submitAgain(file)).isNull();
        assertThat(archive.holdings().log().last()).isEqualTo(entries);
    }

    @Test
    void aFlippedBitInASharedPayloadIsMendedAndPutOnRecord() throws IOException {
        Accepted borrower = fill();
        Accepted original =
                archive.holdings().receipts().accepted(hex("SHA-256", lender)).orElseThrow();
        archive.damage(archive.copyFile(original), 1000);
        assertThatThrownBy(() -> archive.restore(borrower))
                .hasMessageContaining(archive.copyFile(original).toString());

        assertThat(archive.submitAgain(lender).mended())
                .containsExactly(archive.copy(original).file().path());

        archive.assertRestores(file);
        assertThat(archive.filesWith("from the file that was submitted again"))
                .singleElement()
                .asString()
                .startsWith("local/repairs/");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachOfItsFilesIsMended(boolean isDeleted) throws IOException {
        List<String> paths = filesOf(fill());
        assertThat(paths).hasSize(6);
        for (String path : paths) {
            if (isDeleted) {
                Files.delete(archive.path(path));
            } else {
                archive.damage(archive.path(path), 60);
            }

            assertThat(archive.submitAgain(file)).isEqualTo(new Resubmitted(List.of(path), List.of(), false, false));
            archive.assertRestores(file);
        }
    }

    @Test
    void aDamagedRevisitAndAKeptOriginalAreMended() throws IOException {
        archive.holdings().log().change(new CollectionSettings.Change(null, null, true, null, null));
        Accepted submission = fill();
        archive.damage(
                archive.copyFile(submission),
                (int) archive.rows(submission).get(1).offset() + 50);
        archive.damage(archive.path(submission.originalPath()), 50);

        assertThat(archive.submitAgain(file).mended()).hasSize(2);
        archive.assertRestores(file);
    }

    @Test
    void itsWholeReceiptIsMadeAgainEvenUnderAnotherName() throws IOException {
        Accepted submission = fill();
        for (String path : archive.files(Receipts.folder(submission.id()))) {
            archive.damage(archive.path(path), 60);
        }

        assertThat(archive.submitAgain("other.warc.gz", file).unmended()).isEmpty();

        assertThat(archive.receipt(submission).names()).containsExactly(submission.name(), "other.warc.gz");
        archive.assertRestores(file);
    }

    @Test
    void aKillAfterAnyChangeIsMadeGoodByTheNextSubmission() throws IOException {
        int changes = 0;
        for (boolean wasKilled = true; wasKilled; changes++) {
            archive.clear();
            Accepted submission = fill();
            archive.damage(archive.copyFile(submission), 1500);
            MoreFiles.deleteRecursively(
                    archive.path(Receipts.folder(submission.id())), RecursiveDeleteOption.ALLOW_INSECURE);

            wasKilled = archive.process.killAfter(changes, () -> archive.submitAgain(file));

            archive.submitAgain(file);
            archive.assertRestores(file);
        }
        assertThat(changes).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFileWithoutRecipesBecomesExactAlsoAfterAKill(boolean isOneStream) throws IOException {
        String submitted = isOneStream ? gzip(Octs.uncompressed(file)) : file;
        int changes = 0;
        for (boolean wasKilled = true; wasKilled; changes++) {
            archive.clear();
            archive.setExact(false);
            Accepted original = archive.ingest(lender);
            Accepted submission = archive.ingest(submitted);
            assertThat(archive.submitAgain(submitted)).isNull();
            archive.setExact(true);

            wasKilled = archive.process.killAfter(
                    changes,
                    () -> assertThat(archive.submitAgain(submitted).madeExact()).isTrue());

            archive.submitAgain(submitted);
            archive.assertRestores(submitted);
            orders.withdraw(original);
            archive.assertRestores(submitted);
            orders.erase(GONE);
            assertThat(filesOf(submission))
                    .noneMatch(path -> Receipts.isRecipes(path) || path.startsWith("originals/"));
            assertThat(archive.problems()).isEmpty();
        }
        assertThat(changes).isGreaterThan(5);
    }

    @Test
    void aRedactedFileIsMendedWithoutWhatWasErased() throws IOException {
        String wacz = zip("a.warc.gz", gzip(page("kept", SHARED), Rec.response(GONE, SECRET)), "pages.jsonl", SECRET);
        Accepted submission = archive.ingest(wacz);
        assertThat(archive.filesWith(SECRET)).anyMatch(Receipts::isRecipes);
        orders.erase(GONE);
        Files.delete(archive.copyFile(submission));

        assertThat(archive.submitAgain(wacz).mended())
                .containsExactly(archive.copy(submission).file().path());

        assertThat(archive.problems()).isEmpty();
        assertThat(archive.filesWith(SECRET)).isEmpty();
    }

    @Test
    void noLostFileLetsARepairBringAnErasedRecordBack() throws IOException {
        String submitted = gzip(page("kept", SHARED), Rec.response(GONE, SECRET));
        for (int lost = 0; lost < 7; lost++) {
            archive.clear();
            Accepted submission = archive.ingest(submitted);
            orders.erase(GONE);
            Files.delete(archive.path(filesOf(submission).get(lost)));

            try {
                archive.submitAgain(submitted);
            } catch (IOException unmendable) {
                assertThat(unmendable).hasMessageContaining("revised-2.json is missing");
            }

            assertThat(archive.filesWith(SECRET)).isEmpty();
        }
    }

    @Test
    void aSoundOrACutCopyOfARedactedFileIsRefusedButALaterCrawlIsNot() throws IOException {
        String start = gzip(Rec.response(GONE, SECRET));
        String sound = start + gzip(page("a", SHARED), page("b", SHARED));
        archive.ingest(sound.substring(0, start.length() + 100));
        archive.ingest(file);
        archive.orderErasure(GONE, "");
        assertThatThrownBy(() -> archive.accept(sound))
                .isInstanceOf(TakedownPendingException.class)
                .hasMessageContaining("must wait until the erasure");
        orders.finishAll();

        for (String copy : List.of(sound, file.substring(0, file.length() - 50))) {
            assertThatThrownBy(() -> archive.accept(copy))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("would bring them back");
        }
        orders.withdraw(
                archive.holdings().receipts().accepted(hex("SHA-256", file)).orElseThrow());
        assertThatThrownBy(() -> archive.accept(file.substring(0, file.length() - 50)))
                .hasMessageContaining("would bring them back");
        assertThat(archive.files("incoming")).isEmpty();
        assertThat(archive.ingest(Rec.response(GONE, SECRET).at(86_400))
                        .framing()
                        .records())
                .isEqualTo(1);
    }

    @Test
    void aWithdrawalThatIsStuckOnTheFilesOwnDamageGoesOnOnceThatIsMended() throws IOException {
        fill();
        Accepted original =
                archive.holdings().receipts().accepted(hex("SHA-256", lender)).orElseThrow();
        archive.damage(archive.copyFile(original), 1000);
        Order order = archive.orderWithdrawal(original);
        new ErasureConcerns(archive.holdings()).reportStuck((IOException) catchThrowable(() -> orders.advance(order)));

        assertThatThrownBy(() -> archive.submitAgain(lender)).hasMessageContaining("so that its withdrawal can go on");

        orders.finishAll();
        archive.assertRestores(file);
    }
}

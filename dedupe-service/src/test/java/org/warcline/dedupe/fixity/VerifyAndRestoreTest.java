package org.warcline.dedupe.fixity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.warcline.archive.copy.Located;
import org.warcline.archive.log.Log;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.verify.Repair;
import org.warcline.archive.verify.Verification;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.fixture.Rec;

/** What verify and restore make of damage in an archive that the writer has filled. */
class VerifyAndRestoreTest {
    private static final String BODY = payload(1, 2000);

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private Accepted withOriginal;
    private Accepted withRevisit;

    @BeforeEach
    void ingest() throws IOException {
        withOriginal = archive.ingest(Rec.response("http://example.org/a", BODY));
        withRevisit = archive.ingest(plain(Rec.warcinfo(), Rec.response("http://example.org/b", BODY)));
    }

    @Test
    void verifyNamesEveryFileWhoseBytesChange() throws IOException {
        List<String> files = new ArrayList<>(archive.files(""));
        files.remove(Log.path(archive.holdings().log().last()));

        for (String file : files) {
            Path path = archive.path(file);
            String sound = archive.damage(path, (int) Files.size(path) / 2);
            assertThat(archive.problems()).contains("changed " + file);
            Files.write(path, bytes(sound));
        }
        assertThat(files).hasSizeGreaterThan(15);
    }

    @Test
    void aRevisitWhoseOriginalIsDamagedIsAnOrphanAndIsNotRestored() throws IOException {
        archive.damage(archive.copyFile(withOriginal), 500);

        assertThat(archive.problems())
                .contains("orphan " + archive.copy(withRevisit).file().path());
        assertThatThrownBy(() -> archive.restore(withRevisit))
                .hasMessageContaining(archive.copy(withOriginal).file().path());
    }

    @Test
    void aRepairRefusesBytesThatTheLogDoesNotHave() throws IOException {
        Path file = archive.copyFile(withOriginal);
        String sound = archive.damage(file, 500);

        Verification result =
                new Repair(archive.holdings(), (path, draft) -> draft.write(bytes(flip(sound, 600))), "a backup").run();

        assertThat(result.repaired()).isEmpty();
        assertThat(read(file)).isEqualTo(flip(sound, 500));
    }

    @Test
    void aFileThatIsStillInIncomingIsRestoredAndVerifiedThere() throws IOException {
        String file = gzip(Rec.response("http://example.org/c", BODY));
        Accepted waiting = archive.accept(file);
        assertThat(archive.restore(waiting)).isEqualTo(file);

        archive.damage(archive.path(waiting.inCustody().submitted()), 500);

        assertThat(archive.problems())
                .containsExactly("changed " + waiting.inCustody().submitted());
    }

    @Test
    void aLocatedRecordIsCheckedWithoutItsTable() throws IOException {
        Accepted submission = archive.ingest(Rec.response("http://example.org/alone", payload(9, 900)));
        Located record = Located.find(archive.holdings(), submission.id(), 0);
        Files.delete(archive.path(record.copy().table().path()));

        assertThat(record.hasItsBytes(archive.holdings().store())).isTrue();
        archive.damage(archive.copyFile(submission), 300);
        assertThat(record.hasItsBytes(archive.holdings().store())).isFalse();
    }
}

package org.warcline.dedupe.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.warc.fixture.Rec;

/** An attachment's files are not named after it, and are found all the same. */
class AttachmentNameTest {
    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private final OfferedFile offered =
            new OfferedFile("informers.log.warc.gz", false, null, null, false, false, Accepted.COLLECTION);
    private final String file =
            gzip(Rec.of("resource", Takedown.ATTACHMENTS + "collection:informers.log", "text/plain", "A line."));
    private Accepted attachment;

    @BeforeEach
    void attach() throws IOException {
        attachment = archive.archive(archive.accept(offered, file));
    }

    @Test
    void itIsInNoPathAndInNoEvent() throws IOException {
        assertThat(archive.files("")).noneMatch(path -> path.contains("informers"));
        assertThat(archive.filesWith("informers")).isNotEmpty().noneMatch(path -> path.startsWith("provenance/"));
    }

    @Test
    void aWithdrawalFindsAllItsFiles() throws IOException {
        Order order = archive.orderWithdrawal(attachment);
        new Orders(archive).finishAll();

        assertThat(order.takedown().submission().stem()).isEqualTo(attachment.stem());
        assertThat(archive.files(""))
                .noneMatch(path -> path.contains(attachment.id().substring(0, Accepted.ID_IN_NAMES)));
    }

    @Test
    void aReceiptThatIsMadeAgainIsStillAnAttachmentsWithItsName() throws IOException {
        archive.damage(archive.path(Receipts.acceptedPath(attachment.id())), 60);

        assertThat(archive.submitAgain(offered, file).unmended()).isEmpty();

        assertThat(archive.receipt(attachment).accepted())
                .extracting(Accepted::name, Accepted::attachedTo)
                .containsExactly(offered.name(), Accepted.COLLECTION);
        archive.assertRestores(file);
    }
}

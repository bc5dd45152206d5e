package org.warcline.ingest.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.events.event.RecordEvent;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;
import org.warcline.warc.framing.RefusedException;

class SubmissionServiceTest {
    @TempDir
    Path root;

    private TestIngest ingest;

    @AfterEach
    void stop() {
        ingest.close();
    }

    @BeforeEach
    void start() throws IOException {
        ingest = new TestIngest(root);
    }

    @Test
    void eachRecordIsAnnouncedAfterTheSubmissionIsLogged() throws IOException {
        Accepted accepted =
                ingest.submit(ingest.holdings, gzip(Rec.warcinfo(), Rec.response("http://example.org/", "body")));
        Wait.until("it is announced", () -> !ingest.sent(RecordEvent.class).isEmpty());
        assertThat(ingest.sent(RecordEvent.class))
                .extracting(RecordEvent::type)
                .containsExactly("warcinfo", "response");
        assertThat(ingest.holdings.log().require(1).submission()).contains(accepted.id());
    }

    @Test
    void aFileWithNoCompleteRecordIsAnnouncedSoThatItIsArchived() throws IOException {
        ingest.submit(
                ingest.holdings,
                gzip(Rec.response("http://example.org/", payload(1, 5000))).substring(0, 1000));
        Wait.until("it is announced", () -> !ingest.sent(RecordEvent.class).isEmpty());
        assertThat(ingest.sent(RecordEvent.class)).extracting(RecordEvent::type).containsExactly("none");
    }

    @Test
    void aRefusedUploadDoesNotCreateItsCollection() throws IOException {
        assertThatThrownBy(() -> ingest.submit(ingest.holdings, "no archive")).isInstanceOf(RefusedException.class);
        ingest.submissions
                .refuse(ingest.holdings, new OfferedFile("a.txt", true, null, null, false), null, "no archive")
                .run();
        assertThat(ingest.settings.data().resolve("archive/c")).doesNotExist();
        assertThat(ingest.sent(ReceiptEvent.class))
                .extracting(ReceiptEvent::outcome)
                .containsExactly("refused");
    }

    @Test
    void aRefusalStaysListedUntilItsSourceGivesASoundFile() throws IOException {
        OfferedFile offered = OfferedFile.from("/crawls/a.warc.gz", "a.warc.gz", null);
        ingest.submissions.refuse(ingest.holdings, offered, "no archive");
        assertThat(new Concerns(ingest.holdings).raised())
                .extracting(Concern::subject)
                .containsExactly("/crawls/a.warc.gz");
        ingest.submissions.submit(ingest.holdings, offered, new ByteArrayInputStream(bytes(gzip(Rec.warcinfo()))));
        assertThat(new Concerns(ingest.holdings).raised()).isEmpty();
    }
}

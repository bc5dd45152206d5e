package org.warcline.ingest.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.uncompressed;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.takedown.Takedown;
import org.warcline.ingest.announce.AcceptanceRecorder;
import org.warcline.warc.bytes.BlockInputStream;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.framing.RefusedException;

class SubmissionReceiverTest {
    private final String file = gzip(Rec.warcinfo(), Rec.response("http://example.org/", "body"));

    @TempDir
    Path root;

    private Holdings holdings() {
        return new Archive(new FolderStore(root), new Scratch(root)).collection("c");
    }

    private SubmissionReceiver.Result receive(String name, InputStream content) throws IOException {
        return new SubmissionReceiver(1 << 20, 1)
                .receive(holdings(), new OfferedFile(name, true, null, null, false), content);
    }

    private SubmissionReceiver.Result receive(String name, String content) throws IOException {
        return receive(name, new ByteArrayInputStream(bytes(content)));
    }

    @Test
    void acknowledgesOnlyWhatIsStored() throws IOException {
        Accepted accepted = receive("a.warc.gz", file).submission();

        assertThat(accepted.id()).isEqualTo(hex("SHA-256", file));
        assertThat(read(root.resolve("c").resolve(accepted.inCustody().submitted())))
                .isEqualTo(file);
        assertThat(holdings().receipts().accepted(accepted.id())).contains(accepted);
    }

    @Test
    void aSecondNameIsAnAlias() throws IOException {
        Accepted accepted = receive("a.warc.gz", file).submission();

        assertThat(receive("b.warc.gz", file)).isEqualTo(new SubmissionReceiver.Result(accepted, true, false, null));
        assertThat(holdings().receipts().receipt(accepted.id()).orElseThrow().names())
                .containsExactly("a.warc.gz", "b.warc.gz");
        assertThat(Custody.list(holdings().store())).hasSize(1);
    }

    @Test
    void submittingAgainMendsAnIncomingFileThatHasChanged() throws IOException {
        Path inCustody = root.resolve("c")
                .resolve(receive("a.warc.gz", file).submission().inCustody().submitted());
        Files.write(inCustody, bytes(flip(file, 50)));

        receive("a.warc.gz", file);

        assertThat(read(inCustody)).isEqualTo(file);
    }

    @Test
    void submittingAgainMendsRepackedRecordsThatHaveChanged() throws IOException {
        Path repacked = root.resolve("c")
                .resolve(receive("a.warc", uncompressed(file))
                        .submission()
                        .inCustody()
                        .repacked());
        String sound = read(repacked);
        Files.write(repacked, bytes(flip(sound, 50)));

        receive("a.warc", uncompressed(file));

        assertThat(read(repacked)).isEqualTo(sound);
    }

    @Test
    void aRefusalOrABrokenUploadLeavesNothing() throws IOException {
        InputStream broken = new SequenceInputStream(new ByteArrayInputStream(bytes(file)), new BlockInputStream() {
            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                throw new IOException("reset");
            }
        });

        assertThatThrownBy(() -> receive("a.warc.gz", broken)).hasMessage("reset");
        assertThatThrownBy(() -> receive("a.txt", "no archive")).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> receive("../a.warc.gz", file)).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() ->
                        receive("a.warc.gz", file + gzip(Rec.response("http://example.org/", "0".repeat(2 << 20)))))
                .isInstanceOf(RefusedException.class);
        assertThat(new FolderStore(root).walk("")).isEmpty();
        assertThat(holdings().exists()).isFalse();
    }

    @Test
    void anotherPackingWaitsForAnErasureAndIsRefusedOnlyIfItWouldUndoIt() throws IOException {
        String spared = gzip(Rec.response("http://example.org/spared", "body"));
        String content = receive("a.warc.gz", file).submission().framing().uncompressedSha256();
        receive("b.warc.gz", spared);
        long erasure = order(Takedown.ERASE, null, null);

        for (String stored : List.of(file, spared)) {
            assertThatThrownBy(() -> receive("again.warc", uncompressed(stored)))
                    .isInstanceOf(TakedownPendingException.class)
                    .hasMessageContaining("must wait");
        }
        order(Takedown.ERASED, erasure, List.of(content));

        assertThatThrownBy(() -> receive("a.warc", uncompressed(file))).isInstanceOf(RefusedException.class);
        assertThat(Custody.list(holdings().store())).hasSize(2);
        assertThat(receive("b.warc", uncompressed(spared)).known()).isFalse();
    }

    private long order(String action, Long finishes, List<String> contents) throws IOException {
        return holdings()
                .log()
                .order(new Takedown(action, "example.org/", "", "", "An order", "The registrar", finishes, contents));
    }

    @Test
    void findingsThatTheReceiptDoesNotListAreKeptBesideIt() throws IOException {
        Rec lying = Rec.response("http://example.org/", "body").with("WARC-Payload-Digest", "sha1:" + sha1("other"));
        Accepted accepted = receive("a.warc", lying.text().repeat(30)).submission();

        AcceptanceRecorder.record(holdings(), accepted);

        assertThat(accepted.findings().listed()).hasSize(20);
        assertThat(uncompressed(read(root.resolve("c").resolve(Receipts.findingsPath(accepted.id()))))
                        .lines())
                .hasSize(30);
    }
}

package org.warcline.ingest.submission;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import java.io.ByteArrayInputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;
import org.warcline.warc.framing.Framer;

class SubmissionReceiverConcurrencyTest {
    private final SubmissionReceiver receiver = new SubmissionReceiver(1L << 30, 1);
    private final CountDownLatch isFraming = new CountDownLatch(1);
    private final CountDownLatch mayGoOn = new CountDownLatch(1);

    @TempDir
    Path root;

    @Test
    void aSmallUploadDoesNotWaitForASmallFileThatHoldsMuch() throws Exception {
        // As one gzip stream, its records have to be stored again while it is framed.
        String zeros =
                Octs.gzip(Octs.plain(Rec.response("http://example.org/zeros", "\0".repeat(40 << 20)), Rec.warcinfo()));
        FutureTask<Accepted> large = receive(pausing(new FolderStore(root)), zeros);
        try {
            Wait.until("it is being framed", () -> isFraming.getCount() == 0);

            FutureTask<Accepted> small = receive(new FolderStore(root), Octs.gzip(Rec.warcinfo()));

            Wait.until("the small upload is accepted", small::isDone);
            assertThat(small.get().framing().records()).isEqualTo(1);
        } finally {
            mayGoOn.countDown();
        }
        assertThat(large.get().framing().records()).isEqualTo(2);
        assertThat(large.get().framing().uncompressedSize()).isGreaterThan(40 << 20);
    }

    private FutureTask<Accepted> receive(Store store, String file) {
        Holdings holdings = new Archive(store, new Scratch(root.resolve(".scratch"))).collection("c");
        FutureTask<Accepted> upload = new FutureTask<>(() -> receiver.receive(
                        holdings,
                        new OfferedFile("a.warc.gz", true, null, null, false),
                        new ByteArrayInputStream(Octs.bytes(file)))
                .submission());
        new Thread(upload).start();
        return upload;
    }

    /** Holds up a framer that uses the store. */
    private Store pausing(Store store) {
        return Reflection.newProxy(Store.class, (proxy, method, arguments) -> {
            if (StackWalker.getInstance()
                    .walk(frames ->
                            frames.anyMatch(frame -> frame.getClassName().equals(Framer.class.getName())))) {
                isFraming.countDown();
                mayGoOn.await();
            }
            try {
                Object result = method.invoke(store, arguments);
                return result instanceof Store inner ? pausing(inner) : result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }
}

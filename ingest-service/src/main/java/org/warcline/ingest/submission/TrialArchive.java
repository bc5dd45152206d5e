package org.warcline.ingest.submission;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;

/** A temporary collection, in which a file goes through the real steps without touching the archive. Closing it removes it. */
public final class TrialArchive implements Closeable {
    private final Path folder;
    private final Holdings holdings;

    public TrialArchive(Scratch scratch, CollectionSettings settings) throws IOException {
        this.folder = Files.createDirectory(scratch.newPath());
        this.holdings = new Archive(new FolderStore(folder), scratch).collection("trial");
        holdings.log().change(settings.asChange());
    }

    public Holdings holdings() {
        return holdings;
    }

    /** Puts a file into its incoming/. */
    public Accepted receive(OfferedFile offered, InputStream content) throws IOException {
        return new SubmissionReceiver(Long.MAX_VALUE, 1)
                .receive(holdings, offered, content)
                .submission();
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}

package org.warcline.index.replay.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Log;
import org.warcline.archive.receipt.SubmissionFiles;
import org.warcline.archive.store.GzipCheck;
import org.warcline.archive.store.HashCheckedStream;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Bytes;

/**
 * Checks a file as it is downloaded whole. A damaged file then breaks the download off, and a lost one gets an error
 * instead of 404.
 */
record DownloadCheck(Holdings holdings, String path) {
    /** The content, as a stream that fails before its end if the file has changed. */
    InputStream verifiedStream(Bytes content) throws IOException {
        Optional<StoredFile> expected = expected();
        if (expected.isPresent()) {
            return new HashCheckedStream(holdings.store(), expected.get(), content.stream(), content.size());
        }
        // Only the log has the hashes of these, so they are checked by their own checksums.
        if (path.endsWith(".json")) {
            Json.check(content.toArray(), holdings.store().describe(path));
        } else if (ArchiveLayout.isIn(ArchiveLayout.PROVENANCE, path)
                || ArchiveLayout.isIn(ArchiveLayout.RECEIPTS, path)) {
            GzipCheck.requireSound(holdings, path);
        }
        return content.stream();
    }

    private Optional<StoredFile> expected() throws IOException {
        try {
            Stream<StoredFile> known = ArchiveLayout.holdsAnnotations(path)
                    ? annotationFiles()
                    : submission().stream().flatMap(files -> files.measured().stream());
            return known.filter(file -> file.path().equals(path)).findAny();
        } catch (IOException e) {
            // A damaged receipt is no reason to keep a sound file from a mirror.
            if (Failures.isDamage(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** For a file that is not there: throws if it should be. */
    void requireNotLost() throws IOException {
        long entry = Log.numberOf(path);
        if ((entry > 0 && entry <= holdings.log().last())
                || (ArchiveLayout.holdsAnnotations(path)
                        && annotationFiles().anyMatch(file -> file.path().equals(path)))) {
            throw Failures.missing(holdings.store(), path);
        }
        SubmissionFiles files = submission().orElse(null);
        if (files != null && files.paths().contains(path)) {
            files.requirePresent(List.of(path));
        }
    }

    private Stream<StoredFile> annotationFiles() throws IOException {
        return new Annotations(holdings).entries().stream().flatMap(entry -> entry.added().stream());
    }

    private Optional<SubmissionFiles> submission() throws IOException {
        Optional<String> id = holdings.receipts().idOfFile(path);
        return id.isEmpty()
                ? Optional.empty()
                : holdings.receipts().receipt(id.get()).map(receipt -> new SubmissionFiles(holdings, receipt));
    }
}

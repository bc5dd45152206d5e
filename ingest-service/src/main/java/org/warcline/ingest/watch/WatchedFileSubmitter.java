package org.warcline.ingest.watch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.live.LiveTable;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.store.Register;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.record.Digest;

/**
 * Submits the part of a watched file that has not been submitted yet, since a crawler may append to a file later. Each
 * part is noted before it is submitted, and counts only once it has a receipt.
 */
record WatchedFileSubmitter(Holdings holdings, SubmissionService submissionService, Path file) {
    private static final Pattern EXTENSIONS = Pattern.compile("(?i)(\\.(w?arc|wacz|gz|zst|open|invalid))*$");

    /** @param submission holds the bytes from {@code start} up to {@code end} */
    record Part(long start, long end, String submission) {}

    /** @param modified the file's date when the parts were last found to hold it, if that has been noted */
    record Parts(String path, List<Part> parts, @Nullable String modified) implements Versioned {}

    /** The submissions that hold the file, if it has the size and the date that it had when they were made. It is not read. */
    Optional<List<String>> submittedAlready(WatchedFile watched) throws IOException {
        Parts known = register().value().orElse(null);
        if (known == null
                || !watched.modified().toString().equals(known.modified)
                || known.parts.get(known.parts.size() - 1).end != watched.size()) {
            return Optional.empty();
        }
        for (Part part : known.parts) {
            if (holdings.receipts().accepted(part.submission).isEmpty()) {
                return Optional.empty();
            }
        }
        return Optional.of(known.parts.stream().map(Part::submission).toList());
    }

    private Register<Parts> register() {
        return Register.of(holdings.store(), ArchiveLayout.WATCHED_FILES, finishedPath(), Parts.class);
    }

    private String finishedPath() {
        return LiveTable.finishedPath(file);
    }

    /** How much of the file has been submitted, up to the end of the last whole record. */
    long submittedLength() throws IOException {
        long length = 0;
        for (Part part : register().value().map(Parts::parts).orElse(List.of())) {
            length = holdings.receipts()
                    .accepted(part.submission)
                    .map(accepted -> part.start + accepted.soundLength())
                    .orElse(length);
        }
        return length;
    }

    /** Returns the submissions that hold the file up to the size that it was seen to have. */
    List<String> submit(WatchedFile watched, boolean mayBeUnfinished) throws IOException {
        String modified = watched.modified().toString();
        Register<Parts> register = register();
        Register.Reading<Parts> known = register.read();
        try (RandomAccessInput input = RandomAccessInput.open(file)) {
            Bytes bytes = Bytes.of(input, 256 << 10).slice(0, Math.min(watched.size(), input.size()));
            List<Part> parts = new ArrayList<>();
            long next = 0;
            for (Part part : known.value() == null ? List.<Part>of() : known.value().parts) {
                Accepted accepted =
                        holdings.receipts().accepted(part.submission).orElse(null);
                if (accepted == null || part.start != next || !stillContains(part, accepted, bytes)) {
                    break;
                }
                parts.add(part);
                next = part.start + accepted.soundLength();
            }
            if (parts.isEmpty() || !endsWithPart(parts.get(parts.size() - 1), bytes)) {
                Bytes rest = bytes.from(next);
                Digest checksum = Digest.of(Digest.SHA_256, rest);
                parts.add(new Part(next, bytes.size(), checksum.hex()));
                if (!register.replace(known.serial(), new Parts(finishedPath(), parts, modified))) {
                    throw new IOException("another replica is taking " + file);
                }
                submissionService.submit(
                        holdings,
                        new OfferedFile(name(next), true, file.toString(), checksum, mayBeUnfinished, true),
                        rest.stream());
            } else if (!modified.equals(requireNonNull(known.value()).modified)) {
                register.replace(known.serial(), new Parts(finishedPath(), parts, modified));
            }
            return parts.stream().map(Part::submission).toList();
        }
    }

    /** Submits one of the file's parts once more. */
    void submitAgain(Accepted submission) throws IOException {
        try (RandomAccessInput input = RandomAccessInput.open(file)) {
            Bytes bytes = Bytes.of(input, 256 << 10);
            for (Part part : register().value().map(Parts::parts).orElse(List.of())) {
                if (part.submission.equals(submission.id()) && hasBytesOf(part, bytes)) {
                    submissionService.submit(
                            holdings,
                            new OfferedFile(
                                    submission.name(),
                                    true,
                                    file.toString(),
                                    new Digest(Digest.SHA_256, part.submission),
                                    false,
                                    true),
                            bytes.slice(part.start, part.end).stream());
                }
            }
        }
    }

    /** Whether the file ends with a part. A cut record at its end may have been cut away since. */
    private boolean endsWithPart(Part last, Bytes bytes) throws IOException {
        long sound = last.start
                + holdings.receipts().accepted(last.submission).orElseThrow().soundLength();
        return bytes.size() == sound || (bytes.size() == last.end && hasBytesOf(last, bytes));
    }

    /** A cut record at the part's end may have been finished, or written anew. */
    private boolean stillContains(Part part, Accepted accepted, Bytes bytes) throws IOException {
        if (hasBytesOf(part, bytes)) {
            return true;
        }
        long length = accepted.soundLength();
        if (length == accepted.size() || part.start + length > bytes.size()) {
            return false;
        }
        try (RandomAccessInput kept = new Restorer(holdings).asItCame(accepted)) {
            return kept != null
                    && Digest.of(Digest.SHA_256, Bytes.of(kept).slice(0, length))
                            .equals(Digest.of(Digest.SHA_256, bytes.slice(part.start, part.start + length)));
        }
    }

    private static boolean hasBytesOf(Part part, Bytes bytes) throws IOException {
        return part.end <= bytes.size()
                && Digest.of(Digest.SHA_256, bytes.slice(part.start, part.end))
                        .hex()
                        .equals(part.submission);
    }

    private String name(long start) {
        String name = file.getFileName().toString();
        return start == 0 ? name : OfferedFile.nameIn(EXTENSIONS.matcher(name).replaceFirst("-from-" + start + "$0"));
    }
}

package org.warcline.ingest.withdraw;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.store.Draft;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/** Submits a stored file to another collection, with its names, its checksums and its annotations. */
record Move(Holdings source, Receipt receipt, Holdings target) {
    /** Throws if the move would reveal or bring back anything, and returns what else a person should know. */
    List<String> check() throws IOException {
        Accepted submission = receipt.accepted();
        Released released = requireNonNull(receipt.released());
        Rules here = source.currentRules();
        Rules there = target.currentRules();
        if (released.hasLostRecords()) {
            throw new RefusedException(
                    submission.name()
                            + " cannot be moved, because records have been erased from it. Use export for what is left, and withdraw it without --to.");
        }
        if (!here.takedowns().unfinished(Takedown.ERASE).isEmpty()) {
            throw new RefusedException(submission.name()
                    + " cannot be moved while an erasure is under way. Try again when that has ended.");
        }
        long revealed = here.takedowns().hideNothing() ? 0 : revealed(released.copy(), here, there);
        if (revealed > 0) {
            throw new RefusedException(
                    "%s cannot be moved, because \"%s\" would show %s that \"%s\" hides. Block the same there first."
                            .formatted(
                                    submission.name(),
                                    target.name(),
                                    HumanFormat.count(revealed, "record"),
                                    source.name()));
        }
        List<String> notes = new ArrayList<>();
        if (!there.exists()) {
            notes.add("The collection \"%s\" is a new one.".formatted(target.name()));
        }
        if (there.settings().open() && !here.settings().open()) {
            notes.add("The collection \"%s\" is public, and \"%s\" is not.".formatted(target.name(), source.name()));
        }
        if (!receipt.isExact()) {
            notes.add(
                    "It is stored without recipes, so it arrives there with the same content, but with another SHA-256 and ID.");
        }
        return notes;
    }

    /** Only a block counts there: an erasure spares the files that come after it. */
    private long revealed(Archived copy, Rules here, Rules there) throws IOException {
        HiddenRecords hidden = new HiddenRecords(source, here.takedowns());
        AtomicLong revealed = new AtomicLong();
        RecordTable.each(source, copy, row -> {
            if (hidden.include(receipt.accepted().id(), row.facts())) {
                UrlAndTime address = requireNonNull(UrlAndTime.of(row.facts()));
                boolean isBlocked = there.takedowns().blocks().stream()
                        .anyMatch(block -> block.takedown().scope().mayInclude(address));
                revealed.addAndGet(isBlocked ? 0 : 1);
            }
        });
        return revealed.get();
    }

    /** Returns its ID there, once its bytes are durable. */
    String run(SubmissionService submissions) throws IOException {
        Accepted submission = receipt.accepted();
        try (Draft file = source.store().draft()) {
            new Restorer(source).write(submission, file.asStream());
            boolean isExact = file.finish().equals(submission.id());
            if (!isExact && !Restorer.proves(submission, file.file())) {
                throw new IOException(
                        submission.name() + " does not come back with the SHA-256 taken on arrival. Run verify.");
            }
            List<String> checksums = isExact ? receipt.suppliedChecksums() : List.of();
            // Each submission of the file brings one name and one checksum.
            for (int i = 0; i < Math.max(receipt.names().size(), checksums.size()); i++) {
                OfferedFile offered = new OfferedFile(
                        Iterables.get(receipt.names(), i, submission.name()),
                        submission.derive() || receipt.derived() != null,
                        "the collection " + source.name(),
                        i < checksums.size() ? Digest.typed(checksums.get(i)).orElseThrow() : null,
                        false);
                try (InputStream content = Files.newInputStream(file.file())) {
                    submissions.submit(target, offered, content);
                } catch (RefusedException e) {
                    throw new RefusedException(
                            "\"%s\" refuses %s: %s".formatted(target.name(), submission.name(), e.getMessage()));
                }
            }
            copyAnnotations(file.finish());
            return file.finish();
        }
    }

    private void copyAnnotations(String newId) throws IOException {
        List<Annotation> moved = new ArrayList<>();
        new Annotations(source).forEach(annotation -> {
            About about = annotation.about();
            if (receipt.accepted().id().equals(about.submission())) {
                moved.add(new Annotation(
                        new About(
                                about.iri().replace(receipt.accepted().id(), newId),
                                newId,
                                about.ordinal(),
                                about.url(),
                                about.timestamp()),
                        annotation.at(),
                        annotation.terms()));
            }
        });
        if (!moved.isEmpty()) {
            new Annotations(target).append(moved);
        }
    }
}

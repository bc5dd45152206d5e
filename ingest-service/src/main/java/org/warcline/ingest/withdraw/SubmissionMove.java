package org.warcline.ingest.withdraw;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.warcline.api.submission.Resubmitted;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.log.Rules;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.store.Draft;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.takedown.BlockTerms;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/** Submits a stored file to another collection, with its names, its checksums and its annotations. */
record SubmissionMove(Holdings source, Receipt receipt, Holdings target) {
    /** Throws if the move would reveal or bring back anything, and returns what else a person should know. */
    List<String> check(Instant now) throws IOException {
        Accepted submission = receipt.accepted();
        Released released = requireNonNull(receipt.released());
        Rules here = source.currentRules();
        Rules there = target.currentRules();
        if (released.hasLostRecords()) {
            throw new RefusedException(
                    submission.name()
                            + " cannot be moved, because records have been erased from it. Use export for what is left, and withdraw it without --to.");
        }
        if (Stream.of(here, there)
                .anyMatch(rules -> !rules.takedowns().unfinished(Takedown.ERASE).isEmpty())) {
            throw new RefusedException(submission.name()
                    + " cannot be moved while an erasure is under way. Try again when that has ended.");
        }
        requireWholeThere(submission.id());
        requireNoInheritedPayloads(released.copy(), here);
        long revealed = here.takedowns().hideNothing() ? 0 : revealed(released.copy(), here, there, now);
        if (revealed > 0) {
            throw new RefusedException(
                    "%s cannot be moved, because \"%s\" would show %s that \"%s\" hides. Block the same there first.%s"
                            .formatted(
                                    submission.name(),
                                    target.name(),
                                    HumanFormat.count(revealed, "record"),
                                    source.name(),
                                    there.exists()
                                            ? ""
                                            : " To create it for that, run collections --collection " + target.name()
                                                    + " --title TEXT."));
        }
        List<String> notes = new ArrayList<>();
        if (!there.exists()) {
            notes.add("The collection \"%s\" is a new one.".formatted(target.name()));
        }
        if (there.settings().open() && !here.settings().open()) {
            notes.add("The collection \"%s\" is public, and \"%s\" is not.".formatted(target.name(), source.name()));
        }
        if (submission.hasLinks()) {
            notes.add(
                    "It has revisits by the crawler, or segments. One that leads to another file cannot be replayed there until that file is moved too.");
        }
        if (!receipt.isExact()) {
            notes.add(
                    "It is stored without recipes, so it arrives there with the same content, but with another SHA-256 and ID.");
        }
        return notes;
    }

    /** The other collection would take the file for known, and keep only what it has of it. */
    private void requireWholeThere(String id) throws IOException {
        if (target.receipts().released(id).filter(Released::hasLostRecords).isPresent()) {
            throw new RefusedException(
                    "%s cannot be moved, because \"%s\" has it already, and has erased records from it."
                            .formatted(receipt.accepted().name(), target.name()));
        }
    }

    /**
     * A crawler's revisit whose original has gone holds that payload now, but is restored without it. That is harmless only if
     * the original has been moved to the same collection.
     */
    private void requireNoInheritedPayloads(Archived copy, Rules here) throws IOException {
        Set<String> inherited = new HashSet<>();
        if (copy.generation() > 1) {
            RecordTable.each(source, copy, row -> {
                if (row.was() != null && row.facts().content() != null) {
                    inherited.add(row.facts().content().sha256());
                }
            });
        }
        for (Order earlier : here.takedowns().submissions().withdrawals().values()) {
            if (!inherited.isEmpty()
                    && target.name()
                            .equals(requireNonNull(earlier.takedown().submission())
                                    .movedTo())
                    && !here.takedowns().submissions().isUnfinished(earlier)) {
                WithdrawalRecord.read(
                        source,
                        WithdrawalRecord.paths(earlier.number()).get(1),
                        WithdrawalRecord.PAYLOAD,
                        inherited::remove);
            }
        }
        if (!inherited.isEmpty()) {
            throw new RefusedException(
                    "%s cannot be moved, because its revisits have taken over %s from records that are gone, and the submitted file lacks them. Use export for its captures, ingest that, and withdraw it without --to."
                            .formatted(receipt.accepted().name(), HumanFormat.count(inherited.size(), "payload")));
        }
    }

    /** Only a block counts there: an erasure spares the files that come after it. */
    private long revealed(Archived copy, Rules here, Rules there, Instant now) throws IOException {
        // A block with terms is matched only by one with the same terms, or by a plain one.
        Set<Optional<BlockTerms>> kinds = new HashSet<>(Set.of(Optional.empty()));
        here.takedowns()
                .blocksAt(now)
                .forEach(block -> kinds.add(Optional.ofNullable(block.takedown().terms())));
        Set<Long> revealed = new HashSet<>();
        for (Optional<BlockTerms> terms : kinds) {
            HiddenRecords hidden = new HiddenRecords(
                    source, here.takedowns().withBlocks(block -> terms.equals(Optional.ofNullable(block.terms()))));
            Takedowns kept = there.takedowns()
                    .withBlocks(block -> block.terms() == null || terms.equals(Optional.of(block.terms())));
            RecordTable.each(source, copy, row -> {
                if (hidden.include(receipt.accepted().id(), row.facts())
                        && kept.blocksOf(requireNonNull(UrlAndTime.of(row.facts())))
                                .isEmpty()) {
                    revealed.add(row.ordinal());
                }
            });
        }
        return revealed.size();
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
                        i < receipt.names().size() ? receipt.names().get(i) : submission.name(),
                        submission.derive() || receipt.derived() != null,
                        "the collection " + source.name(),
                        i < checksums.size() ? Digest.typed(checksums.get(i)).orElseThrow() : null,
                        false,
                        false,
                        submission.attachedTo());
                try (InputStream content = Files.newInputStream(file.file())) {
                    Resubmitted known =
                            submissions.submit(target, offered, content).resubmitted();
                    if (known != null && !known.unmended().isEmpty()) {
                        throw new IOException(submission.name() + " was not moved: "
                                + known.unmended().get(0));
                    }
                } catch (RefusedException e) {
                    throw new RefusedException(
                            "\"%s\" refuses %s: %s".formatted(target.name(), submission.name(), e.getMessage()));
                }
            }
            requireWholeThere(file.finish());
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

package org.warcline.ingest.submission.repair;

import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.ExactAddition;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.restore.RecipeMaker;
import org.warcline.archive.restore.RecipeWriter;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.framing.Container;
import org.warcline.warc.record.WarcDate;

/** Gives a released submission the recipes that it lacks, or that are damaged. A file that has lost a record gets none. */
public record ExactRepair(Holdings holdings, Accepted submission, Draft file, ResubmissionNotes notes, Clock clock) {
    /** Whether the submitted bytes could make it exact. */
    public static boolean isWanted(Holdings holdings, Accepted submission, Released released) throws IOException {
        return !released.isExact(submission)
                && mayHaveAll(holdings, submission, released)
                && holdings.rules().settings().wantsExact();
    }

    /** The log is asked too, since the part of the receipt that says so may be lost. */
    private static boolean mayHaveAll(Holdings holdings, Accepted submission, Released released) throws IOException {
        return !released.hasLostRecords()
                && !holdings.rules()
                        .takedowns()
                        .erasedContents()
                        .contains(submission.framing().uncompressedSha256());
    }

    /** @param isUpgraded whether every process would keep new recipes up to date */
    public void run(BooleanSupplier isUpgraded) throws IOException {
        Released released =
                holdings.receipts().releasedWithAdditions(submission.id()).orElse(null);
        if (released == null || !mayHaveAll(holdings, submission, released)) {
            return;
        }
        if (notes.wasInterrupted()) {
            logAgain(released);
        }
        StoredFile own = released.recipes() != null ? released.recipes() : released.original();
        if (own == null
                ? isWanted(holdings, submission, released) && isUpgraded.getAsBoolean()
                : !new StoredFileCheck(holdings, submission.id()).isSound(own)) {
            notes.begin();
            try {
                make(released.copy(), own);
            } catch (IOException e) {
                if (!Failures.isDamage(e)) {
                    throw e;
                }
                notes.unmended(own == null ? released.copy().file().path() : own.path(), Failures.describe(e));
            }
        }
    }

    private void make(Archived copy, @Nullable StoredFile damaged) throws IOException {
        try (RandomAccessInput input = RandomAccessInput.open(file.file());
                RecipeWriter recipes = new RecipeWriter(holdings.store());
                RecipeMaker maker = new RecipeMaker(holdings, recipes)) {
            boolean isRebuilt = submission.framing().container() != Container.ZSTD
                    && submission.framing().packing() == null
                    && maker.addAll(submission, copy, Bytes.of(input, RecordReader.WINDOW));
            StoredFile made = isRebuilt ? recipes.finish(submission, copy) : file.as(submission.originalPath());
            holdings.store().delete(made.path());
            holdings.store().publish(isRebuilt ? recipes.draft() : file, made.path());
            if (!made.equals(damaged)) {
                String at = WarcDate.of(clock.instant());
                add(copy, new ExactAddition(at, isRebuilt ? made : null, isRebuilt ? null : made), damaged);
            }
            if (takeBackIfReplaced(copy, made)) {
                return;
            }
            if (damaged == null) {
                notes.madeExact();
            } else {
                notes.mended(made);
                new Concerns(holdings).settle(Concern.FIXITY, damaged.path());
            }
        }
    }

    private void add(Archived copy, ExactAddition addition, @Nullable StoredFile replaced) throws IOException {
        String path = holdings.receipts().additions(submission.id()).nextPath(copy.generation());
        Step step = step(path, holdings.log().last());
        Stream.of(addition.recipes(), addition.original())
                .filter(Objects::nonNull)
                .forEach(step::include);
        step.put(path, addition, ExactAddition.class);
        step.logAndRemove(Stream.ofNullable(replaced).toList());
    }

    /** A try that was killed may have stored an addition, and not logged it. */
    private void logAgain(Released released) throws IOException {
        Optional<String> path = holdings.receipts()
                .additions(submission.id())
                .latestPath(released.copy().generation());
        if (path.isPresent()) {
            Step step = step(path.get(), submission.logFrom());
            List<StoredFile> own = Stream.of(released.recipes(), released.original())
                    .filter(Objects::nonNull)
                    .toList();
            own.forEach(step::include);
            step.include(holdings.store().measure(path.get()));
            step.logAndRemove(
                    holdings
                            .receipts()
                            .released(submission.id())
                            .map(Released::recipes)
                            .filter(old -> !own.contains(old))
                            .stream()
                            .toList());
        }
    }

    private Step step(String path, long notBefore) throws IOException {
        return new Step(holdings.store(), holdings.log(), submission.id() + " added " + path, notBefore);
    }

    /** An erasure stores its receipt and then looks for additions, so one of the two sees the other. */
    private boolean takeBackIfReplaced(Archived copy, StoredFile made) throws IOException {
        Released now =
                holdings.receipts().releasedWithAdditions(submission.id()).orElse(null);
        boolean isReplaced = now == null || (!now.copy().equals(copy) && !made.equals(now.original()));
        if (isReplaced) {
            new Step(
                            holdings.store(),
                            holdings.log(),
                            submission.id() + " removed " + made.path(),
                            holdings.log().last())
                    .logAndRemove(List.of(made));
        }
        return isReplaced;
    }
}

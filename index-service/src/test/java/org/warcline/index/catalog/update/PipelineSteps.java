package org.warcline.index.catalog.update;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.copy.Copies;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Alias;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedown;
import org.warcline.events.run.Task;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.Framing;

/** Stores what each step of the pipeline would store of a submission, with empty files in place of its records. */
record PipelineSteps(Holdings holdings) {
    Accepted accept(int number) throws IOException {
        String id = Octs.hex("SHA-256", "file " + number);
        Accepted accepted = new Accepted(
                id,
                "crawl-" + number % 7 + ".warc.gz",
                1000 + number,
                "2024-03-0%dT10:15:00Z".formatted(1 + number % 3),
                UUID.randomUUID().toString(),
                holdings.log().last(),
                number % 2 == 0,
                false,
                new Framing(Container.GZIP, "WARC/1.1", false, true, 3, 2000, id),
                new TreeMap<>(),
                0,
                new Findings.Tally().result(),
                null);
        holdings.store().put(accepted.inCustody().table(), new byte[0]);
        holdings.store().put(Receipts.acceptedPath(id), Json.document(accepted));
        return accepted;
    }

    /** Takes the next step that a submission has not had, and returns false if there is none. */
    boolean advance(Accepted submission) throws IOException {
        Receipt receipt = holdings.receipts().receipt(submission.id()).orElseThrow();
        if (receipt.archived() == null) {
            Step step = holdings.step(submission, "archived 1");
            step.put(Receipts.archivedPath(submission.id(), 1), copy(submission, 1, step), Archived.class);
            step.log();
        } else if (receipt.released() == null) {
            Step step = holdings.step(submission, "released");
            step.put(
                    Receipts.releasedPath(submission.id()),
                    new Released(submission.at(), receipt.archived(), List.of(), null, null),
                    Released.class);
            step.log();
        } else if (receipt.inCustody()) {
            submission.inCustody().end(holdings.store());
        } else if (receipt.awaitsDerivation()) {
            int round = receipt.roundsAsked();
            holdings.receipts()
                    .rounds(submission)
                    .finish(new Derived(
                            round,
                            "policy",
                            submission.at(),
                            round,
                            1,
                            1,
                            List.of(new Derived.Failed("http://example.org/", 0, "a rule", "it failed")),
                            List.of(new FormatCount("image/type" + round, null, 2, 100, 1, 1, 0, 0)),
                            List.of()));
        } else {
            return false;
        }
        return true;
    }

    Accepted finish(Accepted submission) throws IOException {
        return advance(submission) ? finish(submission) : submission;
    }

    private Archived copy(Accepted submission, int generation, Step step) throws IOException {
        List<StoredFile> files = new ArrayList<>();
        for (String path : List.of(
                Copies.path(submission, generation),
                Receipts.folder(submission.id()) + "/records-" + generation + ".jsonl.gz")) {
            holdings.store().put(path, new byte[100 / generation]);
            files.add(step.include(holdings.store().measure(path)));
        }
        return new Archived(generation, submission.at(), files.get(0), files.get(1), 3, 2, 1, 40);
    }

    void alias(Accepted submission, String name) throws IOException {
        Step step = holdings.step(submission, "alias " + name);
        step.put(Receipts.aliasPath(submission.id(), name), new Alias(name, submission.at()), Alias.class);
        step.log();
    }

    void annotate(Accepted submission, String title) throws IOException {
        new Annotations(holdings)
                .append(List.of(new Annotation(
                        About.submission(submission),
                        submission.at(),
                        new TreeMap<>(Map.of("title", List.of(title))))));
    }

    /** @param between is run after each step, as if the catalogue looked just then */
    void erase(Accepted submission, Task between) throws IOException {
        Takedown erase = new Takedown(Takedown.ERASE, "example.org/", "", "", "a reason", "somebody", null, null);
        long order = holdings.log().order(erase);
        holdings.currentRules();
        Archived before = holdings.receipts().latestCopy(submission.id()).orElseThrow();
        int generation = before.generation() + 1;
        Step step = holdings.step(submission, "revised " + generation);
        List<StoredFile> superseded = List.of(before.file(), before.table());
        step.put(
                Receipts.revisedPath(submission.id(), generation),
                new Released(submission.at(), copy(submission, generation, step), superseded, order, 1L),
                Released.class);
        step.logAndRemove(superseded);
        between.run();
        holdings.receipts().rounds(submission).revise(List.of());
        new Annotations(holdings).remove(about -> submission.id().equals(about.submission()), order);
        holdings.log().order(erase.finished(order, List.of()));
        holdings.currentRules();
    }
}

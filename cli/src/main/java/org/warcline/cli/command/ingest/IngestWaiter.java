package org.warcline.cli.command.ingest;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.warcline.api.submission.IndexedResult;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.terminal.ProgressBar;

/** Follows uploaded files until they are indexed and derived from, and collects what became of each. */
record IngestWaiter(CollectionClient collection, PipelineWaiter pipeline, ProgressBar progress, boolean noDerive) {
    List<IngestResult.Ingested> await(List<FileUploader.Sent> sent) throws IOException {
        PollingDelay polling = new PollingDelay();
        ListMultimap<String, String> supersedes = ArrayListMultimap.create();
        for (int i = 0; i < sent.size(); i++) {
            String id = sent.get(i).answer().receipt().accepted().id();
            progress.show("archiving", i + 1, sent.size());
            IndexedResult state = pipeline.awaitIndexed(id, polling);
            for (String other : requireNonNullElse(state.supersedes(), List.<String>of())) {
                collection
                        .find(other)
                        .ifPresent(superseded -> supersedes.put(id, Concern.subjectOf(superseded.accepted())));
            }
            progress.advance(sent.get(i).input().size());
        }
        List<IngestResult.Ingested> files = new ArrayList<>();
        for (FileUploader.Sent file : sent) {
            Accepted submission = file.answer().receipt().accepted();
            progress.show(noDerive ? "archiving" : "deriving from", files.size() + 1, sent.size());
            Receipt receipt = submission.derive() && !noDerive
                    ? pipeline.awaitDerivation(submission.id())
                    : collection.receipt(submission.id());
            progress.advance(file.input().size());
            Findings links = submission.hasLinks() && !file.answer().known() ? collection.links(submission.id()) : null;
            files.add(new IngestResult.Ingested(
                    file.input().input().path(),
                    file.answer().known(),
                    receipt,
                    links,
                    file.answer().created(),
                    file.answer().resubmitted(),
                    supersedes.get(submission.id())));
        }
        return noDerive
                        || files.stream()
                                .allMatch(file -> file.receipt().accepted().segments() == 0)
                ? files
                : afterSegments(files);
    }

    /** A segment can complete a record that begins in another file, which is then derived from again. */
    private List<IngestResult.Ingested> afterSegments(List<IngestResult.Ingested> files) throws IOException {
        Map<String, Receipt> settled = new HashMap<>();
        for (Receipt receipt : collection.deriving()) {
            if (receipt.accepted().segments() > 0) {
                pipeline.awaitDerivation(receipt.accepted().id());
            }
        }
        for (IngestResult.Ingested file : files) {
            Accepted submission = file.receipt().accepted();
            if (submission.segments() > 0 && !file.receipt().inCustody()) {
                settled.put(submission.id(), pipeline.awaitDerivation(submission.id()));
            }
        }
        return files.stream()
                .map(file ->
                        file.with(settled.getOrDefault(file.receipt().accepted().id(), file.receipt())))
                .toList();
    }
}

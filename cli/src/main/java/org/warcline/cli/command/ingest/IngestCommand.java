package org.warcline.cli.command.ingest;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.api.submission.IndexedResult;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Totals;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.connection.DataFolder;
import org.warcline.cli.connection.EncodingOption;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.ProgressBar;
import org.warcline.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ingest",
        description = "Submits files and folders, and waits until all is archived, derived and indexed.")
public final class IngestCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "WARC, ARC or WACZ files, or folders or s3:// prefixes that hold them.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--no-derive", description = "Write no conversion or metadata records for these files.")
    boolean noDerive;

    @Option(
            names = "--manifest",
            paramLabel = "FILE",
            description =
                    "Checksums, as sha256sum or md5sum write them. A file that differs, or is not listed, is refused.")
    @Nullable
    Path manifest;

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--dry-run", description = "Report the space that would be needed and saved, and store nothing.")
    boolean dryRun;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public IngestCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        long start = System.nanoTime();
        String name = target.collection();
        encoding.requireFile("--manifest", manifest);
        IngestFiles inputs = IngestFiles.of(
                paths,
                manifest == null
                        ? null
                        : new ChecksumManifest(
                                manifest.toString(), encoding.read(manifest).text()),
                target);
        if (dryRun) {
            return estimate(inputs);
        }
        inputs.refused().forEach(terminal::problem);
        if (inputs.items().isEmpty()) {
            return report(name, null, start, List.of(), inputs);
        }
        try (PipelineConnection connection =
                target.connect(noDerive ? DataFolder.Need.ALL : DataFolder.Need.CONVERTERS)) {
            // A wrong URL or token is better found now than after the first upload.
            connection.client().checkAccess(name);
            CollectionClient collection = connection.client().collection(name);
            ProgressBar progress = new ProgressBar(terminal, inputs.size(), noDerive ? 2 : 3);
            List<IngestResult.Ingested> files = await(
                    collection,
                    new FileUploader(collection, !noDerive, progress, line -> refuse(inputs, line), terminal)
                            .send(inputs.items()),
                    progress);
            if (!noDerive && !files.isEmpty()) {
                terminal.progress("Indexing text");
                new PipelineWaiter(collection, terminal).awaitSearch();
            }
            return report(name, files.isEmpty() ? null : collection.info(), start, files, inputs);
        }
    }

    private int estimate(IngestFiles inputs) throws IOException {
        boolean asks = target.isRemote()
                || target.folder().archive().collection(target.collection()).exists();
        try (PipelineConnection connection = asks ? target.connectToRead() : null) {
            IngestEstimator.Estimate estimate = new IngestEstimator(
                            connection == null ? null : connection.client().collection(target.collection()),
                            target.folder().settings().dedupe().minPayloadSize())
                    .of(inputs, new ProgressBar(terminal, inputs.size(), 1));
            estimate.refused().forEach(terminal::problem);
            if (json) {
                terminal.json(estimate);
            } else {
                estimate.print(terminal);
            }
            return estimate.refused().isEmpty() && estimate.damage() == 0 ? ExitCode.DONE : ExitCode.DAMAGED_OR_REFUSED;
        }
    }

    private void refuse(IngestFiles inputs, String line) {
        inputs.refused().add(line);
        terminal.problem(line);
    }

    private List<IngestResult.Ingested> await(
            CollectionClient collection, List<FileUploader.Sent> sent, ProgressBar progress) throws IOException {
        PollingDelay polling = new PollingDelay();
        ListMultimap<String, String> supersedes = ArrayListMultimap.create();
        for (int i = 0; i < sent.size(); i++) {
            String id = sent.get(i).answer().receipt().accepted().id();
            progress.show("archiving", i + 1, sent.size());
            IndexedResult state = new PipelineWaiter(collection, terminal).awaitIndexed(id, polling);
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
                    ? new PipelineWaiter(collection, terminal).awaitDerivation(submission.id())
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
                : afterSegments(collection, files);
    }

    /** A segment can complete a record that begins in another file, which is then derived from again. */
    private List<IngestResult.Ingested> afterSegments(
            CollectionClient collection, List<IngestResult.Ingested> files) throws IOException {
        Map<String, Receipt> settled = new HashMap<>();
        for (Receipt receipt : collection.deriving()) {
            if (receipt.accepted().segments() > 0) {
                new PipelineWaiter(collection, terminal).awaitDerivation(receipt.accepted().id());
            }
        }
        for (IngestResult.Ingested file : files) {
            Accepted submission = file.receipt().accepted();
            if (submission.segments() > 0 && !file.receipt().inCustody()) {
                settled.put(submission.id(), new PipelineWaiter(collection, terminal).awaitDerivation(submission.id()));
            }
        }
        return files.stream()
                .map(file ->
                        file.with(settled.getOrDefault(file.receipt().accepted().id(), file.receipt())))
                .toList();
    }

    private int report(
            String collection,
            @Nullable CollectionInfo info,
            long start,
            List<IngestResult.Ingested> files,
            IngestFiles inputs)
            throws IOException {
        Totals totals = Totals.of(files.stream()
                        .filter(file -> !file.known())
                        .map(IngestResult.Ingested::receipt)
                        .toList())
                .with(info == null ? null : info.parts());
        double seconds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000.0;
        IngestResult outcome = new IngestResult(
                collection,
                info == null ? null : info.location(),
                seconds,
                totals,
                files,
                inputs.refused(),
                inputs.skipped());
        if (json) {
            terminal.json(outcome);
        } else {
            outcome.print(terminal);
        }
        return outcome.exitCode();
    }
}

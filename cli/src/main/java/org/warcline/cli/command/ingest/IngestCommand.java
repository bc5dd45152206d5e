package org.warcline.cli.command.ingest;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.archive.status.Totals;
import org.warcline.cli.client.CollectionClient;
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
            List<FileUploader.Sent> sent = new FileUploader(
                            collection, !noDerive, progress, line -> refuse(inputs, line), terminal)
                    .send(inputs.items());
            PipelineWaiter pipeline = new PipelineWaiter(collection, terminal);
            List<IngestResult.Ingested> files = new IngestWaiter(collection, pipeline, progress, noDerive).await(sent);
            if (!noDerive && !files.isEmpty()) {
                terminal.progress("Indexing text");
                pipeline.awaitSearch();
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

package org.warcline.cli.command.ingest;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.api.adopt.AdoptRequest;
import org.warcline.api.adopt.AdoptResult;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.connection.DataFolder;
import org.warcline.cli.connection.EncodingOption;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "adopt",
        description =
                "Takes on files that stay where they are, without copying them. A second run reads only what is new.")
public final class AdoptCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "WARC, ARC or WACZ files, or folders or s3:// prefixes that hold them, as the server knows them.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--lend",
            description =
                    "Let later crawls store their duplicates as revisits of these records. They then depend on these files.")
    boolean lend;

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

    @Option(names = "--moved", description = "Record that what was adopted at the first path is now at the second.")
    boolean moved;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public AdoptCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        long start = System.nanoTime();
        encoding.requireFile("--manifest", manifest);
        List<String> locations = paths.stream()
                .map(path -> S3Endpoint.isLocation(path)
                        ? path
                        : Path.of(path).toAbsolutePath().normalize().toString())
                .toList();
        if (moved) {
            return move(locations);
        }
        ChecksumManifest checksums = manifest == null
                ? null
                : new ChecksumManifest(
                        manifest.toString(), encoding.read(manifest).text());
        try (PipelineConnection connection =
                target.connect(noDerive ? DataFolder.Need.ALL : DataFolder.Need.CONVERTERS)) {
            CollectionClient collection = connection.client().collection(target.collection());
            AdoptionSummary summary = new Backfill(collection, terminal, lend, noDerive, checksums).adopt(locations);
            summary = summary.finished(
                    target.collection(),
                    summary.adopted() + summary.known() == 0
                            ? null
                            : collection.info().parts(),
                    Duration.ofNanos(System.nanoTime() - start));
            if (json) {
                terminal.json(summary);
            } else {
                summary.print(terminal);
            }
            return summary.refused().isEmpty() && summary.totals().damage() == 0
                    ? ExitCode.DONE
                    : ExitCode.DAMAGED_OR_REFUSED;
        }
    }

    private int move(List<String> locations) throws IOException {
        if (locations.size() != 2 || lend || noDerive || manifest != null) {
            throw new UsageException("--moved takes the old location and the new one, and no other option of adopt.");
        }
        try (PipelineConnection connection = target.connectToWrite()) {
            AdoptResult result = connection
                    .client()
                    .collection(target.collection())
                    .jobs()
                    .run(
                            "adopt",
                            new AdoptRequest(
                                    locations.subList(1, 2), false, false, null, false, null, locations.get(0)),
                            AdoptResult.class);
            if (json) {
                terminal.json(result);
            } else {
                terminal.line("What was adopted at %s is now read from %s. Run verify to check every byte there."
                        .formatted(locations.get(0), locations.get(1)));
            }
        }
        return ExitCode.DONE;
    }
}

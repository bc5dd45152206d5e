package org.warcline.cli.command.export;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.ServerException;
import org.warcline.cli.connection.EncodingOption;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.platform.settings.loading.Quantities;
import org.warcline.platform.text.DecodedText;
import org.warcline.platform.text.TypedLists;
import org.warcline.warc.record.SplitWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description =
                "Writes a part of the collection that stands alone, as WARC or WACZ. A capture must meet every condition that is given.")
public final class ExportCommand implements Callable<Integer> {
    private static final int MOST_TRIES = 120;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FILE",
            description = "A new file that ends in .warc.gz or .wacz.")
    Path file = Path.of("");

    @Option(
            names = "--url",
            paramLabel = "PATTERN",
            description = "A URL, all that begin so if it ends in *, or a domain as *.example.org. It can be repeated.")
    List<String> urls = new ArrayList<>();

    @Option(names = "--urls", paramLabel = "FILE", description = "More of them, one on each line.")
    @Nullable
    Path list;

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(
            names = "--from",
            paramLabel = "T",
            description = "Captures from this UTC time on, such as 2024 or 2024-03-05.")
    String from = "";

    @Option(names = "--until", paramLabel = "T", description = "Captures up to the end of this time.")
    String until = "";

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "A media type as the server gave it, such as application/pdf or image/*.")
    String type = "";

    @Option(names = "--search", paramLabel = "WORDS", description = "Captures whose text has these words and phrases.")
    String search = "";

    @Option(
            names = "--split",
            paramLabel = "SIZE",
            description = "Write numbered WARC files of at most this size, such as 1GB.")
    @Nullable
    String split;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    record Result(List<String> files, long bytes) {}

    public ExportCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        String name = String.valueOf(file.getFileName());
        boolean packed = name.endsWith(".wacz");
        if (!(name.endsWith(".warc.gz") || (packed && split == null))) {
            throw new UsageException("--to needs a name that ends in .warc.gz"
                    + (split == null ? " or .wacz." : ", since only WARC can be split."));
        }
        Long limit = split == null
                ? null
                : Quantities.size(split)
                        .filter(size -> size >= SplitWriter.SMALLEST)
                        .orElseThrow(() -> new UsageException("--split needs a size of 10 kB or more, such as 1GB."));
        Map<String, String> query =
                Map.of("from", from, "to", until, "type", type, "q", search, "format", packed ? "wacz" : "warc");
        byte[] patterns = patterns();
        try (ExportFiles files = new ExportFiles(file, limit);
                PipelineConnection connection = target.connectToRead()) {
            CollectionClient collection = connection.client().collection(target.collection());
            if (!search.isEmpty()) {
                collection.awaitSearch();
            }
            try (InputStream export = awaitTurn(collection, query, patterns)) {
                report(files.write(export));
            }
        }
        return ExitCode.DONE;
    }

    /** The server makes only a few exports at once, and says when to ask again. */
    private InputStream awaitTurn(CollectionClient collection, Map<String, String> query, byte[] patterns)
            throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                terminal.progress("Exporting");
                return collection.stream("export", query, patterns);
            } catch (ServerException refusal) {
                if (tries == MOST_TRIES || refusal.shortWait().isEmpty()) {
                    throw refusal;
                }
                terminal.progress("Waiting for the server");
                Uninterruptibles.sleepUninterruptibly(refusal.shortWait().get());
            }
        }
    }

    private byte[] patterns() {
        encoding.requireFile("--urls", list);
        List<String> listed =
                list == null ? List.of() : TypedLists.urls(encoding.read(list).text());
        if (list != null && listed.isEmpty()) {
            throw new UsageException(list + " has no URL. Give one on each line.");
        }
        urls.forEach(pattern -> UsageException.requirePattern("--url", pattern));
        listed.forEach(pattern -> UsageException.requirePattern(list + ": " + pattern, pattern));
        return DecodedText.markedUtf8(
                Stream.concat(urls.stream(), listed.stream()).collect(Collectors.joining("\n")));
    }

    private void report(List<Path> written) throws IOException {
        Result result = new Result(
                written.stream().map(Path::toString).toList(),
                written.stream().mapToLong(one -> one.toFile().length()).sum());
        if (json) {
            terminal.json(result);
        } else {
            terminal.line("Exported %s to %s%s."
                    .formatted(
                            HumanFormat.size(result.bytes),
                            written.get(0),
                            written.size() == 1 ? "" : " and " + HumanFormat.count(written.size() - 1, "more file")));
        }
    }
}

package org.warcline.cli.command.export;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.export.ExportFormat;
import org.warcline.api.export.ExportHeaders;
import org.warcline.api.http.HttpReply;
import org.warcline.api.text.HumanFormat;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.ServerException;
import org.warcline.cli.client.SubmissionNames;
import org.warcline.cli.connection.EncodingOption;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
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
                "Writes a part of the collection that stands alone, as WARC, WACZ, a BagIt bag, Parquet tables or MARC records. A capture must meet every condition that is given.")
public final class ExportCommand implements Callable<Integer> {
    private static final int MOST_TRIES = 120;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FILE",
            description =
                    "A new file that ends in .warc.gz, .wacz or .xml. For bagit and parquet, a new folder or a file that ends in .zip.")
    Path file = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "warc, wacz, bagit, parquet or marcxml (default: by the end of the name).")
    @Nullable
    String formatName;

    @Option(
            names = "--submission",
            paramLabel = "NAME",
            description = "With bagit: the name or the ID of a submitted file to pack, in place of chosen captures.")
    @Nullable
    String submission;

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

    @Option(
            names = "--checksums",
            description = "Also write the SHA-256 of each file, as sha256sum does, under the name with .sha256 added.")
    boolean checksums;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    /** What the server has said of the export. A server of the first release says nothing. */
    private final Map<String, String> contents = new HashMap<>();

    /** @param exact whether the bag of a submission has that byte for byte */
    record Result(
            List<String> files,
            long bytes,
            @Nullable Long captures,
            @Nullable Long catalogRecords,
            @Nullable Boolean exact,
            @Nullable String checksums) {}

    public ExportCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        ExportFormat format = ExportNames.formatOf(file, formatName, split != null);
        if (submission != null
                && (format != ExportFormat.BAGIT
                        || list != null
                        || !urls.isEmpty()
                        || !(from + until + type + search).isEmpty())) {
            throw new UsageException(
                    format != ExportFormat.BAGIT
                            ? "--submission needs --format bagit."
                            : "--submission packs a whole file, so it takes no other condition.");
        }
        if (format == ExportFormat.MARCXML && !(type + search).isEmpty()) {
            throw new UsageException(
                    "Catalogue records can be chosen by URL and by time, but not by --type or --search.");
        }
        Long limit = split == null
                ? null
                : Quantities.size(split)
                        .filter(size -> size >= SplitWriter.SMALLEST)
                        .orElseThrow(() -> new UsageException("--split needs a size of 10 kB or more, such as 1GB."));
        Map<String, String> query =
                Map.of("from", from, "to", until, "type", type, "q", search, "format", format.label());
        byte[] patterns = patterns();
        try (ExportFiles files = new ExportFiles(file, limit, checksums);
                PipelineConnection connection = target.connectToRead()) {
            CollectionClient collection = connection.client().collection(target.collection());
            if (!search.isEmpty()) {
                new PipelineWaiter(collection, terminal).awaitSearch();
            }
            try (InputStream export = submission == null
                    ? awaitTurn(collection, query, patterns)
                    : collection.bag(SubmissionNames.idOf(collection, submission), this::noteContents)) {
                report(
                        format.isFolder() && !file.toString().endsWith(".zip")
                                ? files.unpack(export)
                                : files.write(export),
                        files.checksumFile());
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
                return collection.export(query, patterns, this::noteContents);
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

    private void noteContents(HttpReply reply) {
        for (String name : List.of(ExportHeaders.CAPTURES, ExportHeaders.CATALOG_RECORDS, ExportHeaders.EXACT)) {
            reply.headers().get(Ascii.toLowerCase(name)).forEach(value -> contents.put(name, value));
        }
    }

    private void report(List<Path> written, @Nullable Path checksumFile) throws IOException {
        Result result = new Result(
                written.stream().map(Path::toString).toList(),
                written.stream().mapToLong(one -> one.toFile().length()).sum(),
                Longs.tryParse(contents.getOrDefault(ExportHeaders.CAPTURES, "")),
                Longs.tryParse(contents.getOrDefault(ExportHeaders.CATALOG_RECORDS, "")),
                contents.containsKey(ExportHeaders.EXACT) ? Boolean.valueOf(contents.get(ExportHeaders.EXACT)) : null,
                Objects.toString(checksumFile, null));
        if (json) {
            terminal.json(result);
            return;
        }
        terminal.line("Exported %s to %s%s."
                .formatted(
                        HumanFormat.size(result.bytes),
                        split == null ? file : written.get(0),
                        split == null || written.size() == 1
                                ? ""
                                : " and " + HumanFormat.count(written.size() - 1, "more file")));
        if (result.captures != null) {
            terminal.line("The export holds " + HumanFormat.count(result.captures, "capture") + ".");
        }
        if (result.catalogRecords != null) {
            terminal.line("The export holds " + HumanFormat.count(result.catalogRecords, "catalogue record") + ".");
        }
        if (Objects.equals(result.exact, false)) {
            terminal.line("The submitted file in it is not exact: it has the same content, but another SHA-256.");
        }
        if (checksumFile != null) {
            terminal.line("The checksums are in " + checksumFile + ".");
        }
    }
}

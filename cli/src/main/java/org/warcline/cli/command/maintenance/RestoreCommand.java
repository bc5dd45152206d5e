package org.warcline.cli.command.maintenance;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** On a folder it reads archive/ alone. A file gets its name only once it is proven, and overwrites nothing. */
@Command(name = "restore", description = "Gives back submitted files, each proven by the SHA-256 taken on its arrival.")
public final class RestoreCommand implements Callable<Integer> {
    @Option(names = "--to", required = true, paramLabel = "DIR", description = "The folder to write to.")
    Path folder = Path.of("");

    @Parameters(paramLabel = "NAME", description = "Submitted names, or IDs (default: all).")
    List<String> names = new ArrayList<>();

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    record Restored(String id, String path) {}

    record Result(List<Restored> restored, List<String> failed) {}

    private interface Origin {
        void write(Accepted submission, OutputStream out) throws IOException;
    }

    public RestoreCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Result result = new Result(new ArrayList<>(), new ArrayList<>());
        if (target.isRemote()) {
            CollectionClient collection = target.remote().collection(target.collection());
            restore(collection.listing(), result, (submission, out) -> {
                try (InputStream in = collection.stream("restore/" + submission.id(), Map.of())) {
                    in.transferTo(out);
                }
            });
        } else {
            Holdings holdings = target.storedCollection(target.collection());
            restore(ReceiptListing.of(holdings), result, new Restorer(holdings)::write);
        }
        if (json) {
            terminal.json(result);
        } else {
            terminal.line("Restored " + HumanFormat.count(result.restored.size(), "file") + " to " + folder
                    + (result.restored.isEmpty()
                            ? "."
                            : ". The uncompressed content of each is proven by its SHA-256."));
        }
        return result.failed.isEmpty()
                ? ExitCode.DONE
                : result.restored.isEmpty() ? ExitCode.FAILED : ExitCode.DAMAGED_OR_REFUSED;
    }

    private void restore(ReceiptListing listing, Result result, Origin origin) throws IOException {
        List<Receipt> receipts = listing.receipts();
        // A receipt that can be read in part is tried like the others.
        Set<String> listed = receipts.stream()
                .map(receipt -> Receipts.folder(receipt.accepted().id()))
                .collect(Collectors.toSet());
        listing.problems().stream()
                .filter(problem -> !listed.contains(problem.subject()))
                .forEach(problem -> fail(result, problem.cause()));
        for (String asked : names) {
            if (receipts.stream()
                    .noneMatch(receipt ->
                            receipt.names().stream().anyMatch(name -> RestoreNames.means(asked, receipt, name)))) {
                fail(result, asked + ": nothing was submitted under this name. See status --all.");
            }
        }
        List<RestoreNames.Wanted> wanted = RestoreNames.choose(receipts, names);
        for (RestoreNames.Wanted file : wanted) {
            Files.createDirectories(folder);
            terminal.progress("Restoring file " + (result.restored.size() + 1) + " of " + wanted.size());
            try {
                result.restored.add(new Restored(
                        file.submission().id(), restore(file, origin).toString()));
            } catch (IOException | InvalidPathException e) {
                fail(result, file.name() + " cannot be restored: " + Failures.describe(e));
            }
        }
    }

    private Path restore(RestoreNames.Wanted file, Origin origin) throws IOException {
        for (RestoreNames.Wanted choice : List.of(file, RestoreNames.withId(file))) {
            Path path = folder.resolve(choice.name());
            if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                write(file.submission(), origin, path);
                return path;
            }
            if (Files.isRegularFile(path) && Restorer.proves(file.submission(), path)) {
                return path;
            }
        }
        throw new IOException("other files in " + folder + " have its name. Restore it to another folder.");
    }

    private void write(Accepted submission, Origin origin, Path path) throws IOException {
        Path partial = folder.resolve(".restoring-" + UUID.randomUUID());
        try {
            try (FileChannel file =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), 256 << 10);
                origin.write(submission, out);
                out.flush();
                file.force(true);
            }
            if (!Restorer.proves(submission, partial)) {
                throw new IOException(
                        "what the archive gives back does not have the SHA-256 taken on arrival. Run verify.");
            }
            Files.move(partial, path);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private void fail(Result result, String line) {
        result.failed.add(line);
        terminal.problem(line);
    }
}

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
import java.util.Optional;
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
@Command(
        name = "restore",
        description = "Gives back submitted files, and says of each whether it is exact or has only the same content.")
public final class RestoreCommand implements Callable<Integer> {
    @Option(names = "--to", required = true, paramLabel = "DIR", description = "The folder to write to.")
    Path folder = Path.of("");

    @Parameters(paramLabel = "NAME", description = "Submitted names, or IDs (default: all).")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--same-content",
            description =
                    "Do without the recipes, if those are damaged. A file may then be compressed otherwise than it was.")
    boolean sameContent;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    /** @param exact whether it has the SHA-256 of the submitted file, and not only that of its uncompressed content */
    record Restored(String id, String path, boolean exact) {}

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
                try (InputStream in = collection.stream(
                        "restore/" + submission.id(), sameContent ? Map.of("recipes", "false") : Map.of())) {
                    in.transferTo(out);
                }
            });
        } else {
            Holdings holdings = target.storedCollection(target.collection());
            restore(
                    ReceiptListing.of(holdings),
                    result,
                    (submission, out) -> new Restorer(holdings).write(submission, out, !sameContent));
        }
        if (json) {
            terminal.json(result);
        } else {
            print(result.restored);
            if (result.failed.stream()
                    .anyMatch(line -> line.contains(" cannot be restored: ")
                            && !line.contains("have been erased")
                            && !line.contains("that is blocked"))) {
                terminal.line(
                        "Ingesting a submitted file again mends what is stored of it. The path of a stored file holds its submission's name or ID.");
            }
        }
        return result.failed.isEmpty()
                ? ExitCode.DONE
                : result.restored.isEmpty() ? ExitCode.FAILED : ExitCode.DAMAGED_OR_REFUSED;
    }

    private void print(List<Restored> restored) throws IOException {
        for (Restored file : restored) {
            terminal.line("%-12s  %s".formatted(file.exact ? "exact" : "same content", file.path));
        }
        long others = restored.stream().filter(file -> !file.exact).count();
        terminal.line("Restored " + HumanFormat.count(restored.size(), "file") + " to " + folder + "."
                + (restored.isEmpty() || others > 0 ? "" : " Each has the SHA-256 that it was submitted with."));
        if (others > 0) {
            terminal.line(
                    "A file marked \"same content\" is proven only once it is uncompressed, and has another SHA-256 than it was submitted with. Submitting that file again makes it exact, unless the collection has --no-exact.");
        }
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
                result.restored.add(restore(file, origin));
            } catch (IOException | InvalidPathException e) {
                fail(result, file.name() + " cannot be restored: " + Failures.describe(e));
            }
        }
    }

    private Restored restore(RestoreNames.Wanted file, Origin origin) throws IOException {
        for (RestoreNames.Wanted choice : List.of(file, RestoreNames.withId(file))) {
            Path path = folder.resolve(choice.name());
            if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                return write(file, origin, path);
            }
            Optional<Restored> there = Files.isRegularFile(path) ? prove(file, path, path) : Optional.empty();
            if (there.isPresent()) {
                return there.get();
            }
        }
        throw new IOException("other files in " + folder + " have its name. Restore it to another folder.");
    }

    /** Empty if it is not the submitted file. The same content is enough only where the archive has no more. */
    private Optional<Restored> prove(RestoreNames.Wanted wanted, Path file, Path name) throws IOException {
        Accepted submission = wanted.submission();
        boolean exact = Restorer.isExact(submission, file);
        return exact || ((sameContent || !wanted.isExact()) && Restorer.proves(submission, file))
                ? Optional.of(new Restored(submission.id(), name.toString(), exact))
                : Optional.empty();
    }

    private Restored write(RestoreNames.Wanted wanted, Origin origin, Path path) throws IOException {
        Path partial = folder.resolve(".restoring-" + UUID.randomUUID());
        try {
            try (FileChannel file =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), 256 << 10);
                origin.write(wanted.submission(), out);
                out.flush();
                file.force(true);
            }
            Restored restored = prove(wanted, partial, path)
                    .orElseThrow(() -> new IOException(
                            "what the archive gives back does not have the SHA-256 taken on arrival. Run verify."));
            Files.move(partial, path);
            return restored;
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private void fail(Result result, String line) {
        result.failed.add(line);
        terminal.problem(line);
    }
}

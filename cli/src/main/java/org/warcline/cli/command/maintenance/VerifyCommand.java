package org.warcline.cli.command.maintenance;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.VerifyRequest;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.verify.Verification;
import org.warcline.archive.verify.VerifyConcerns;
import org.warcline.cli.command.sync.SourceOptions;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** On a folder it reads archive/ alone, and changes nothing outside local/ unless it repairs. */
@Command(
        name = "verify",
        description =
                "Checks the log, the record tables and the revisits against the stored bytes, in all collections unless one is named.")
public final class VerifyCommand implements Callable<Integer> {
    @Option(
            names = "--repair-from",
            paramLabel = "URL",
            description =
                    "Mend changed and missing files from the Warcline at this URL, which has a copy of the collection.")
    @Nullable
    String repairFrom;

    @Option(
            names = "--repair",
            description = "Mend changed and missing log entries from their second copies in this archive.")
    boolean repair;

    @Mixin
    SourceOptions source = new SourceOptions();

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public VerifyCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Map<String, Verification> results = new TreeMap<>();
        for (String name : target.collections()) {
            terminal.progress("Verifying " + name);
            Verification result = verify(
                    name, new VerifyRequest(repairFrom == null ? null : source.remote(repairFrom, target), repair));
            results.put(name, result);
            if (!json) {
                print(name, result);
            }
        }
        if (json) {
            terminal.json(results);
        }
        return results.values().stream().allMatch(result -> result.problemCount() == 0)
                ? ExitCode.DONE
                : ExitCode.DAMAGED_OR_REFUSED;
    }

    private Verification verify(String name, VerifyRequest command) throws IOException {
        Consumer<String> progress = reached -> terminal.progress("Verifying " + name + ": " + reached);
        if (target.isRemote()) {
            return target.remote().collection(name).jobs().follow("verify", command, Verification.class, progress);
        }
        Holdings holdings = target.storedCollection(name);
        return VerifyConcerns.recordIfWritable(holdings, command.run(holdings, progress));
    }

    private void print(String collection, Verification result) throws IOException {
        for (String path : requireNonNullElse(result.repaired(), List.<String>of())) {
            terminal.line("repaired: " + collection + "/" + path);
        }
        for (Verification.Problem problem : result.problems()) {
            terminal.line("%s: %s/%s%s: %s"
                    .formatted(
                            problem.kind(),
                            collection,
                            problem.path(),
                            problem.offset() == null ? "" : ", offset " + problem.offset(),
                            problem.cause()));
        }
        terminal.line("The collection \"%s\" %s. Checked %s (%s), %s and %s%s."
                .formatted(
                        collection,
                        result.problemCount() == 0
                                ? (result.offline() == null
                                        ? "is whole"
                                        : "has no problem in the files that are online")
                                : "has " + HumanFormat.count(result.problemCount(), "problem"),
                        HumanFormat.count(result.files(), "file"),
                        HumanFormat.size(result.bytes()),
                        HumanFormat.count(result.records(), "record"),
                        HumanFormat.count(result.revisits(), "revisit"),
                        result.inProgress() == 0
                                ? ""
                                : ", with " + HumanFormat.count(result.inProgress(), "submission")
                                        + " still in incoming/"));
        if (result.offline() != null) {
            terminal.line(
                    "Not checked: " + HumanFormat.count(result.offline(), "file") + " offline in an archive tier.");
        }
        if (result.problemCount() > 0) {
            terminal.line(
                    "Replace changed and missing files from another copy of the archive, as --repair-from does, or ingest their submitted files again. Move unknown ones out of the archive.");
        }
    }
}

package org.warcline.cli.command.takedown;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.WithdrawRequest;
import org.warcline.api.takedown.WithdrawResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Archive;
import org.warcline.archive.receipt.Accepted;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "withdraw",
        description =
                "Takes one submission out of a collection, or moves it to another, and keeps whole all that depends on it. Without --yes it only shows what would happen.")
public final class WithdrawCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "SUBMISSION",
            description = "Its name, or its ID, of which the first 12 digits are enough.")
    String submission = "";

    @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why. It goes on record.")
    String reason = "";

    @Option(names = "--to", paramLabel = "COLLECTION", description = "Submit it to this collection first.")
    @Nullable
    String to;

    @Option(names = "--by", paramLabel = "NAME", description = "Who orders it (default: the login name).")
    String by = System.getProperty("user.name");

    @Option(
            names = "--yes",
            description =
                    "Withdraw it. Once this has said that the order is logged, the next pipeline that runs finishes it if it is interrupted.")
    boolean confirmed;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public WithdrawCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (reason.isBlank() || by.isBlank()) {
            throw new UsageException("Neither --reason nor --by may be empty.");
        }
        if (target.collection().equals(to)) {
            throw new UsageException("--to must name another collection.");
        }
        try {
            Optional.ofNullable(to).ifPresent(Archive::checkName);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--to: " + e.getMessage());
        }
        try (PipelineConnection connection = confirmed ? target.connectToWrite() : target.connectToRead()) {
            CollectionClient collection = connection.client().collection(target.collection());
            WithdrawRequest request = new WithdrawRequest(find(collection), reason, by, to, confirmed);
            terminal.progress(confirmed && to != null ? "Moving" : "Reading the record table");
            WithdrawResult result = collection.jobs().run("withdraw", request, WithdrawResult.class);
            if (confirmed) {
                terminal.problem("The order is logged. If this is interrupted, the next pipeline finishes it.");
                await(connection, collection, result);
            }
            if (json) {
                terminal.json(result);
            } else {
                print(result);
            }
        }
        return ExitCode.DONE;
    }

    /** Its ID, or the start of that. A withdrawal that was interrupted may have removed the receipt already. */
    private String find(CollectionClient collection) throws IOException {
        Set<String> ids = new TreeSet<>();
        collection.pendingWithdrawals().stream()
                .map(pending -> requireNonNull(pending.takedown().submission()))
                .filter(subject -> subject.name().equals(submission))
                .forEach(subject -> ids.add(subject.id()));
        collection
                .named(submission)
                .forEach(receipt -> ids.add(receipt.accepted().id()));
        if (ids.size() > 1) {
            throw new IOException("%s files were submitted as %s. Give one of their IDs: %s."
                    .formatted(
                            ids.size(),
                            submission,
                            ids.stream()
                                    .map(id -> id.substring(0, Accepted.SHORTEST_ID))
                                    .collect(Collectors.joining(", "))));
        }
        if (ids.isEmpty() && Accepted.typedId(submission).isEmpty()) {
            throw new IOException(
                    submission
                            + ": the collection has no submission with this name. Give a name or 12 digits of an ID from status --all.");
        }
        return ids.stream().findAny().orElse(submission);
    }

    private void await(PipelineConnection connection, CollectionClient collection, WithdrawResult result)
            throws IOException {
        ErasureWaiter waiter = new ErasureWaiter(collection, terminal, connection.isOwn());
        terminal.progress("Withdrawing");
        waiter.awaitEnd(requireNonNull(result.order()), collection::pendingWithdrawals);
        if (result.movedTo() != null && result.movedAs() != null) {
            PipelineWaiter destination = new PipelineWaiter(connection.client().collection(result.movedTo()), terminal);
            terminal.progress("Archiving it in " + result.movedTo());
            destination.awaitIndexed(result.movedAs(), new PollingDelay());
            if (connection.isOwn()) {
                destination.awaitAll();
            }
        }
    }

    private void print(WithdrawResult result) throws IOException {
        String file = "%s (%s, %s)"
                .formatted(
                        result.name(),
                        result.submission().substring(0, Accepted.SHORTEST_ID),
                        HumanFormat.size(result.size()));
        terminal.line(
                result.movedTo() == null
                        ? "%s %s from the collection \"%s\"."
                                .formatted(confirmed ? "Withdrew" : "This would withdraw", file, target.collection())
                        : "%s %s from the collection \"%s\" to \"%s\"."
                                .formatted(
                                        confirmed ? "Moved" : "This would move",
                                        file,
                                        target.collection(),
                                        result.movedTo()));
        terminal.line("Other files that share its payloads stay whole.");
        for (String name : result.relisted()) {
            terminal.line(name + ", which it had superseded, " + (confirmed ? "is" : "would be") + " listed again.");
        }
        for (String note : result.notes()) {
            terminal.line(note);
        }
        if (!confirmed && result.order() == null) {
            terminal.line("Nothing was changed. Add --yes to " + (to == null ? "withdraw" : "move") + " it.");
        }
    }
}

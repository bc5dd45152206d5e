package org.warcline.cli.command.takedown;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.BlockInForce;
import org.warcline.api.takedown.BlockWording;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.connection.DataFolder;
import org.warcline.cli.connection.EncodingOption;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "block", description = "Hides captures from readers, later arrivals included. Nothing is deleted.")
public final class BlockCommand implements Callable<Integer> {
    @CommandLine.Mixin
    TakedownOptions options = new TakedownOptions();

    @Option(names = "--list", description = "Print the blocks in force.")
    boolean list;

    /** The options that only {@code block} has. */
    static final class ListFile {
        @Option(
                names = "--urls",
                paramLabel = "FILE",
                description = "A text file with one URL or pattern on each line, each of which gets a block.")
        @Nullable
        Path path;

        @CommandLine.Mixin
        EncodingOption encoding = new EncodingOption();
    }

    /** The option that only {@code unblock} has. */
    static final class Lifted {
        @Option(
                names = "--id",
                paramLabel = "ID",
                description = "The block to lift, as block --list numbers it, in place of --url.")
        @Nullable
        Long id;
    }

    private final ListFile listFile = new ListFile();
    private final Lifted lifted = new Lifted();
    private final TargetOptions target;
    private final Terminal terminal;
    private final String action;

    /** @param action {@code block} or {@code unblock} */
    public BlockCommand(TargetOptions target, Terminal terminal, String action) {
        this.target = target;
        this.terminal = terminal;
        this.action = action;
    }

    public static CommandLine block(TargetOptions target, Terminal terminal) {
        BlockCommand block = new BlockCommand(target, terminal, Takedown.BLOCK);
        return new CommandLine(block).addMixin("list", block.listFile).addMixin("terms", block.options.terms);
    }

    public static CommandLine unblock(TargetOptions target, Terminal terminal) {
        BlockCommand unblock = new BlockCommand(target, terminal, Takedown.UNBLOCK);
        CommandLine command = new CommandLine(unblock).addMixin("id", unblock.lifted);
        command.getCommandSpec()
                .name(Takedown.UNBLOCK)
                .usageMessage()
                .description("Lifts the block with this ID, or the plain block with this pattern and period.");
        return command;
    }

    @Override
    public Integer call() throws IOException {
        Path file = listFile.path;
        listFile.encoding.requireFile("--urls", file);
        if (file != null) {
            if (list || options.url != null) {
                throw new UsageException("Give only one of --url, --urls and --list.");
            }
            new BlockListSender(target, terminal, options)
                    .send(file, listFile.encoding.read(file).text());
            return ExitCode.DONE;
        }
        List<BlockInForce> blocks = list
                ? inForce().stream().map(order -> BlockInForce.of(order, null)).toList()
                : change();
        if (options.json) {
            terminal.json(blocks);
            return ExitCode.DONE;
        }
        if (!list && action.equals(Takedown.BLOCK)) {
            terminal.line(blocks.stream()
                    .map(BlockInForce::matches)
                    .filter(Objects::nonNull)
                    .findAny()
                    .map(count -> count == 0
                            ? options.terms.embargo != null
                                    ? "The embargo covers no capture now, and holds for later arrivals."
                                    : "The block matches no capture now, and holds for later arrivals. See cdx for what the collection has."
                            : "The block matches " + HumanFormat.count(count, "capture") + " now.")
                    .orElse("The block holds, but the index cannot say now how many captures it matches."));
        } else if (!list) {
            terminal.line("The block is lifted.");
        }
        terminal.line("The collection \"%s\" has %s in force."
                .formatted(target.collection(), HumanFormat.count(blocks.size(), "block")));
        for (BlockInForce order : blocks) {
            Takedown block = order.takedown();
            terminal.line("  ID %d: %s".formatted(order.number(), BlockWording.of(block)));
            terminal.line("    Ordered " + BlockWording.origin(order.at(), block));
        }
        return ExitCode.DONE;
    }

    private List<Order> inForce() throws IOException {
        return target.isRemote()
                ? target.remote().collection(target.collection()).blocksInForce()
                : target.storedCollection(target.collection())
                        .rules()
                        .takedowns()
                        .blocksAt(Clock.systemUTC().instant());
    }

    private List<BlockInForce> change() throws IOException {
        TakedownRequest command = lifted.id != null ? options.toLifting(lifted.id) : options.toRequest(action, true);
        try (PipelineConnection connection = target.connect(DataFolder.Need.INDEX)) {
            CollectionClient collection = connection.client().collection(target.collection());
            List<BlockInForce> blocks = collection.order(action, command);
            if (action.equals(Takedown.BLOCK)) {
                new UnpostedLinesReport(collection, terminal).print(List.of(command));
            }
            if (!connection.isOwn() || !action.equals(Takedown.BLOCK)) {
                return blocks;
            }
            // The block must not wait for an index that has just started, but the count must. Asking again adds none.
            new PipelineWaiter(collection, terminal).awaitIndex();
            return collection.order(action, command);
        }
    }
}

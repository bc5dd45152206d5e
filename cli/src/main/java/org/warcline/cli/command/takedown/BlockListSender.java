package org.warcline.cli.command.takedown;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.warcline.api.takedown.BlockListRequest;
import org.warcline.api.takedown.BlockListResult;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.takedown.Takedown;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.connection.DataFolder;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.platform.text.TypedLists;

/** Blocks the patterns of a file, a few hundred with each request. */
record BlockListSender(TargetOptions target, Terminal terminal, TakedownOptions options) {
    private static final int SHOWN = 10;
    private static final CharMatcher NOT_IN_URL = CharMatcher.whitespace().or(CharMatcher.anyOf("<>"));

    void send(Path file, String text) throws IOException {
        List<BlockListRequest> parts = parts(file, text);
        BlockListResult result = new BlockListResult(0, 0, List.of(), 0);
        try (PipelineConnection connection = target.connect(DataFolder.Need.INDEX)) {
            CollectionClient collection = connection.client().collection(target.collection());
            for (BlockListRequest part : parts) {
                terminal.progress("Blocking, " + HumanFormat.number(result.added() + result.known()) + " done");
                result = result.followedBy(collection.blockAll(part));
                new UnpostedLinesReport(collection, terminal).print(part.toRequests());
            }
            if (connection.isOwn()) {
                result = withMatches(result, collection, parts);
            }
        }
        if (options.json) {
            terminal.json(result);
        } else {
            print(result);
        }
    }

    /** All patterns are checked before any is sent. */
    private List<BlockListRequest> parts(Path file, String text) {
        List<String> urls = TypedLists.urls(text);
        if (urls.isEmpty()) {
            throw new UsageException(file + " has no URL. Give one on each line.");
        }
        List<String> lines = TypedLists.lines(text);
        for (int number = 1; number <= lines.size(); number++) {
            for (String pattern : TypedLists.urls(lines.get(number - 1))) {
                requireOnePattern("%s, line %d: %s".formatted(file, number, pattern), pattern);
            }
        }
        TakedownRequest terms = options.toRequest(urls.get(0), Takedown.BLOCK, true);
        return Lists.partition(urls, BlockListRequest.MOST_URLS).stream()
                .map(part -> BlockListRequest.of(part, terms))
                .toList();
    }

    /** A heading, a bullet or a remark would become a block that hides nothing, or in the case of a star everything. */
    private static void requireOnePattern(String where, String pattern) {
        if (NOT_IN_URL.matchesAnyOf(pattern) || CharMatcher.anyOf(".:/").matchesNoneOf(pattern)) {
            throw new UsageException(
                    where
                            + " is not one URL. Give each alone on its line, write %20 for a space in it, and put a heading or a remark on a line that begins with #.");
        }
        UsageException.requirePattern(where, pattern);
    }

    /** The blocks must not wait for an index that has just started, but the matches must. Asking again adds none. */
    private BlockListResult withMatches(
            BlockListResult result, CollectionClient collection, List<BlockListRequest> parts) throws IOException {
        new PipelineWaiter(collection, terminal).awaitIndex();
        BlockListResult again = new BlockListResult(0, 0, List.of(), 0);
        for (BlockListRequest part : parts) {
            again = again.followedBy(collection.blockAll(part));
        }
        return new BlockListResult(result.added(), result.known(), again.unmatched(), again.inForce());
    }

    private void print(BlockListResult result) throws IOException {
        terminal.line("Added %s%s. The collection \"%s\" has %s in force."
                .formatted(
                        HumanFormat.count(result.added(), "block"),
                        result.known() == 0
                                ? ""
                                : ", and passed over " + HumanFormat.count(result.known(), "pattern")
                                        + " that it had already",
                        target.collection(),
                        HumanFormat.count(result.inForce(), "block")));
        List<String> unmatched = result.unmatched();
        if (unmatched == null) {
            terminal.line("The index cannot say now which patterns match a capture.");
        } else if (!unmatched.isEmpty()) {
            terminal.line("These match no capture now, and hold for later arrivals:");
            for (String pattern : Iterables.limit(unmatched, SHOWN)) {
                terminal.line("  " + pattern);
            }
            if (unmatched.size() > SHOWN) {
                terminal.line("  and " + HumanFormat.number(unmatched.size() - SHOWN) + " more, which --json lists.");
            }
        }
    }
}

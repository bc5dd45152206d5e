package org.warcline.cli.command.curate;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.api.collection.DeleteRequest;
import org.warcline.api.collection.DeleteResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.status.DiskUsage;
import org.warcline.cli.connection.DataFolder;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.SummaryPrinter;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.platform.http.CollectionListing;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.AccessPolicy;
import org.warcline.platform.security.Caller;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "collections",
        description = "Lists the collections, sets the title, licence and options of one, or deletes an empty one.")
public final class CollectionsCommand implements Callable<Integer> {
    @Option(names = "--title", paramLabel = "TEXT", description = "Its title. An empty text removes it.")
    @Nullable
    String title;

    @Option(
            names = {"--licence", "--license"},
            paramLabel = "TEXT",
            description = "Its licence, best as a URI.")
    @Nullable
    String licence;

    @Option(
            names = "--keep-originals",
            negatable = true,
            description = "Keep every new submission as it came, in originals/ (default: only where needed).")
    @Nullable
    Boolean keepOriginals;

    @Option(
            names = "--exact",
            negatable = true,
            description =
                    "Keep what is needed to restore new submissions byte for byte (the default), or only with the same content.")
    @Nullable
    Boolean exact;

    @Option(
            names = "--derive",
            negatable = true,
            description = "Derive from new submissions at once (the default), or only when derive is run.")
    @Nullable
    Boolean derive;

    @Option(
            names = "--public",
            negatable = true,
            description = "Let it be read without a token, or make it private again.")
    @Nullable
    Boolean open;

    @Option(
            names = "--delete",
            description =
                    "Delete the collection that --collection names, which must have no submissions left. Without --yes it only checks that.")
    boolean delete;

    @Option(names = "--yes", description = "Delete it.")
    boolean confirmed;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public CollectionsCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        boolean changes =
                Stream.of(title, licence, keepOriginals, derive, open, exact).anyMatch(Objects::nonNull);
        if (delete || confirmed) {
            if (!delete || changes || !target.namesCollection()) {
                throw new UsageException(
                        "Give --delete with --collection, and with no other option but --yes and --json.");
            }
            delete();
            return ExitCode.DONE;
        }
        List<CollectionInfo> listed = changes ? List.of(change()) : list();
        if (json) {
            terminal.json(listed);
        } else if (listed.isEmpty()) {
            terminal.line("There is no collection yet. One comes into being with its first submission.");
        } else {
            for (CollectionInfo collection : listed) {
                print(collection);
            }
        }
        return ExitCode.DONE;
    }

    private void delete() throws IOException {
        DeleteResult result;
        try (PipelineConnection connection = target.connectToRead()) {
            result = connection
                    .client()
                    .collection(target.collection())
                    .delete(new DeleteRequest(System.getProperty("user.name"), confirmed));
        }
        if (json) {
            terminal.json(result);
            return;
        }
        terminal.line((confirmed ? "Deleted" : "This would delete")
                + " the empty collection \"%s\", with its settings and annotations. Its log stays as the record of that."
                        .formatted(result.collection()));
        if (result.blocks() + result.erasures() > 0) {
            terminal.line("Its %s and %s still hold for a new collection with that name."
                    .formatted(
                            HumanFormat.count(result.blocks(), "block"),
                            HumanFormat.count(result.erasures(), "erasure")));
        }
        if (!confirmed) {
            terminal.line("Nothing was changed. Add --yes to delete it.");
        }
    }

    private List<CollectionInfo> list() throws IOException {
        if (target.isRemote()) {
            return target.namesCollection()
                    ? List.of(target.remote().collection(target.collection()).info())
                    : List.of(target.remote().collections());
        }
        Caller operator = AccessPolicy.local(false, null);
        List<CollectionInfo> all = new ArrayList<>();
        for (Holdings holdings : target.namesCollection()
                ? List.of(target.storedCollection(target.collection()))
                : operator.collections(target.folder().archive(), Rights.DESCRIBE)) {
            all.add(CollectionListing.of(holdings, operator).with(DiskUsage.measure(holdings.store(), "")));
        }
        return all;
    }

    /**
     * Through a pipeline even on a folder: one that finds the log changed behind its back makes all its state again.
     */
    private CollectionInfo change() throws IOException {
        String name = target.collection();
        try (PipelineConnection connection = target.connect(DataFolder.Need.INDEX)) {
            return connection
                    .client()
                    .collection(name)
                    .change(new CollectionSettings.Change(title, licence, keepOriginals, derive, open, exact));
        }
    }

    private void print(CollectionInfo collection) throws IOException {
        SummaryPrinter report = new SummaryPrinter(terminal);
        CollectionSettings settings = collection.settings();
        terminal.line(collection.name());
        if (collection.closed() != null) {
            report.row("Closed", collection.closed());
            return;
        }
        report.row("Title", requireNonNullElse(settings.title(), "none"));
        report.row("Licence", requireNonNullElse(settings.licence(), "none"));
        report.row("Access", settings.open() ? "public" : "private");
        report.row("Originals", settings.keepOriginals() ? "all are kept" : "kept where needed");
        report.row("Restore", settings.wantsExact() ? "exact" : "only the same content, for new submissions");
        report.row("Derivation", settings.derive() ? "at once" : "when derive is run");
        report.onDisk(collection.parts(), "");
        report.row("Files", collection.location());
    }
}

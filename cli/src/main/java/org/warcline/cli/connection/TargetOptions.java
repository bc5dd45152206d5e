package org.warcline.cli.connection;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.cli.client.ServerClient;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.platform.settings.loading.LoadedSettings;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that say what a command works on, and the ways to reach that. */
public final class TargetOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The data folder (default: ./warcline-data).")
    @Nullable
    String data;

    @Option(
            names = "--server",
            paramLabel = "URL",
            scope = ScopeType.INHERIT,
            description = "A running deployment, instead of a folder.")
    @Nullable
    String server;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            scope = ScopeType.INHERIT,
            description = "The server's token (default: WARCLINE_TOKEN).")
    @Nullable
    String token;

    @Option(
            names = "--collection",
            paramLabel = "NAME",
            scope = ScopeType.INHERIT,
            description = "The collection (default: default).")
    @Nullable
    String collection;

    private final Terminal terminal;
    private final Map<String, String> environment;
    private @Nullable DataFolder folder;

    public TargetOptions(Terminal terminal, Map<String, String> environment) {
        this.terminal = terminal;
        this.environment = environment;
    }

    public String collection() {
        try {
            return Archive.checkName(requireNonNullElse(collection, "default"));
        } catch (IllegalArgumentException e) {
            throw new UsageException(e.getMessage());
        }
    }

    /** The named collection, or else all. */
    public List<String> collections() throws IOException {
        if (collection != null) {
            return List.of(collection());
        }
        if (isRemote()) {
            return Arrays.stream(remote().collections())
                    .map(CollectionInfo::name)
                    .toList();
        }
        List<String> all = new ArrayList<>();
        for (Holdings holdings : folder().archive().collections()) {
            if (isThere(holdings)) {
                all.add(holdings.name());
            }
        }
        return all.isEmpty() ? List.of(storedCollection(collection()).name()) : all;
    }

    public boolean namesCollection() {
        return collection != null;
    }

    public boolean isRemote() {
        if (server != null && data != null) {
            throw new UsageException("Give --data or --server, not both.");
        }
        return server != null;
    }

    public ServerClient remote() {
        return new ServerClient(
                HttpUrl.base(requireNonNull(server))
                        .orElseThrow(() -> new UsageException("--server needs a URL such as http://127.0.0.1:8080.")),
                token(""));
    }

    public @Nullable String variable(String name) {
        return environment.get(name);
    }

    private String token(String fallback) {
        return requireNonNullElse(token, environment.getOrDefault("WARCLINE_TOKEN", fallback))
                .trim();
    }

    public DataFolder folder() {
        if (folder == null) {
            folder = folder(Map.of());
        }
        return folder;
    }

    public DataFolder folder(Map<String, String> more) {
        Map<String, String> arguments = new HashMap<>(more);
        if (data != null) {
            arguments.put("data", data);
        }
        LoadedSettings loaded = LoadedSettings.load(arguments, environment);
        return new DataFolder(loaded, token(loaded.settings().tokens().write().text()), terminal);
    }

    /** A collection of the data folder, for the commands that need no pipeline. */
    public Holdings storedCollection(String name) throws IOException {
        DataFolder folder = folder();
        Holdings holdings = folder.archive().collection(name);
        if (!isThere(holdings)) {
            throw new IOException(
                    "%s has no collection \"%s\". Ingest something first, or name another folder with --data."
                            .formatted(folder.settings().data(), name));
        }
        return holdings;
    }

    /** For a command that submits work, and must be able to wait for it. */
    public PipelineConnection connectToWrite() throws IOException {
        return connect(DataFolder.Need.ALL);
    }

    public PipelineConnection connect(DataFolder.Need need) throws IOException {
        return isRemote() ? PipelineConnection.to(remote()) : folder().connect(need);
    }

    /** For a command that asks the index. If it has to be started, it first takes in all that was acknowledged. */
    public PipelineConnection connectToRead() throws IOException {
        String name = collection();
        if (isRemote()) {
            return PipelineConnection.to(remote());
        }
        storedCollection(name);
        PipelineConnection connection = folder().connect(DataFolder.Need.INDEX);
        try {
            if (connection.isOwn()) {
                new PipelineWaiter(connection.client().collection(name), terminal).awaitIndex();
            }
            return connection;
        } catch (IOException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    /** It does not read the rules, since that would mend a damaged log before verify has seen it. */
    private static boolean isThere(Holdings holdings) throws IOException {
        return holdings.exists() && !holdings.log().endsInDeletion();
    }
}

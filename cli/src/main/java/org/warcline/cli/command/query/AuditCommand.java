package org.warcline.cli.command.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.MappingIterator;
import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.audit.AuditEntry;
import org.warcline.archive.audit.AuditFiles;
import org.warcline.archive.audit.AuditFilter;
import org.warcline.archive.json.Json;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.index.audit.AuditParameters;
import org.warcline.index.audit.AuditSheet;
import org.warcline.platform.settings.loading.StoreOpener;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description =
                "Lists the audit trail, oldest first: changes, refusals, looks at blocked captures, and sign-ins. Without --collection it lists all.")
public final class AuditCommand implements Callable<Integer> {
    @Option(
            names = "--from",
            paramLabel = "T",
            description = "Only entries from this UTC time on, such as 2024 or 2024-03-05.")
    @Nullable
    String from;

    @Option(names = "--until", paramLabel = "T", description = "Only entries up to the end of this time.")
    @Nullable
    String until;

    @Option(names = "--user", paramLabel = "NAME", description = "Only entries with this authenticated name.")
    @Nullable
    String user;

    @Option(names = "--kind", paramLabel = "KIND", description = "Only one kind: change, refusal, look or session.")
    @Nullable
    String kind;

    @Option(names = "--csv", description = "Print a CSV file for a spreadsheet.")
    boolean csv;

    @Option(names = "--json", description = "Print a JSON object on each line.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public AuditCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (csv && json) {
            throw new UsageException("Give --csv or --json, not both.");
        }
        AuditFilter filter = filter();
        if (csv) {
            try (AuditSheet sheet = new AuditSheet(terminal.out())) {
                read(filter, sheet::add);
            }
        } else {
            read(filter, entry -> terminal.line(json ? new String(Json.compact(entry), UTF_8) : describe(entry)));
        }
        return ExitCode.DONE;
    }

    private AuditFilter filter() {
        try {
            return new AuditParameters(from, until, user, kind, false)
                    .toFilter(target.namesCollection() ? target.collection() : null);
        } catch (HttpStatusException e) {
            throw UsageException.ofParameter(e);
        }
    }

    private void read(AuditFilter filter, AuditFiles.Reader reader) throws IOException {
        if (!target.isRemote()) {
            new AuditFiles(StoreOpener.archive(target.folder().settings())).read(filter, reader);
            return;
        }
        Map<String, String> query = Map.of(
                "from",
                filter.from(),
                "to",
                filter.to(),
                "user",
                Strings.nullToEmpty(user),
                "kind",
                Strings.nullToEmpty(kind));
        try (InputStream reply = target.remote().audit(filter.collection(), query);
                MappingIterator<AuditEntry> entries =
                        Json.MAPPER.readerFor(AuditEntry.class).readValues(reply)) {
            while (entries.hasNextValue()) {
                reader.read(entries.nextValue());
            }
        }
    }

    private static String describe(AuditEntry entry) {
        String outcome = entry.status() != null
                ? "status " + entry.status()
                : entry.kind().equals(AuditEntry.CHANGE) ? "begun, outcome unknown" : null;
        return Joiner.on("  ")
                .skipNulls()
                .join(
                        entry.at(),
                        Strings.padEnd(entry.kind(), 7, ' '),
                        entry.user() + " from " + entry.address(),
                        entry.by() == null ? null : "noted as " + entry.by(),
                        entry.request(),
                        outcome,
                        entry.detail());
    }
}

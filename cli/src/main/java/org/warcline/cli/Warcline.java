package org.warcline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Map;
import org.warcline.archive.Failures;
import org.warcline.archive.Software;
import org.warcline.cli.command.curate.AnnotateCommand;
import org.warcline.cli.command.curate.CollectionsCommand;
import org.warcline.cli.command.curate.DeriveCommand;
import org.warcline.cli.command.export.ExportCommand;
import org.warcline.cli.command.ingest.AdoptCommand;
import org.warcline.cli.command.ingest.AttachCommand;
import org.warcline.cli.command.ingest.IngestCommand;
import org.warcline.cli.command.maintenance.DoctorCommand;
import org.warcline.cli.command.maintenance.RebuildCommand;
import org.warcline.cli.command.maintenance.RestoreCommand;
import org.warcline.cli.command.maintenance.VerifyCommand;
import org.warcline.cli.command.query.AuditCommand;
import org.warcline.cli.command.query.CdxCommand;
import org.warcline.cli.command.query.GetCommand;
import org.warcline.cli.command.query.ReportCommand;
import org.warcline.cli.command.query.StatusCommand;
import org.warcline.cli.command.serve.ServeCommand;
import org.warcline.cli.command.sync.SyncCommand;
import org.warcline.cli.command.takedown.BlockCommand;
import org.warcline.cli.command.takedown.EraseCommand;
import org.warcline.cli.command.takedown.WithdrawCommand;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.platform.settings.loading.SettingsException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command. */
@Command(
        name = "warcline",
        description = "Turns the files that web crawlers write into a deduplicated, indexed preservation archive.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Warcline.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        abbreviateSynopsis = true,
        sortOptions = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:done", "1:failed", "2:wrong usage", "3:done, but something was damaged or refused"})
public final class Warcline {
    private Warcline() {}

    public static void main(String[] arguments) {

        OutputStream out = new FileOutputStream(FileDescriptor.out);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.exit(run(new Terminal(out, err, Boolean.getBoolean("warcline.terminal")), System.getenv(), arguments));
    }

    public static int run(Terminal terminal, Map<String, String> environment, String... arguments) {
        CommandLine command = commandLine(terminal, environment);
        if (arguments.length == 0) {
            command.usage(command.getErr());
            return ExitCode.USAGE;
        }
        return command.execute(arguments);
    }

    /** The command with all its subcommands. The manual's reference is generated from it too. */
    public static CommandLine commandLine(Terminal terminal, Map<String, String> environment) {
        TargetOptions target = new TargetOptions(terminal, environment);
        return new CommandLine(new Warcline())
                .addMixin("target", target)
                .addSubcommand(new IngestCommand(target, terminal))
                .addSubcommand(new AdoptCommand(target, terminal))
                .addSubcommand(new AttachCommand(target, terminal))
                .addSubcommand(new ServeCommand(target, terminal))
                .addSubcommand(new StatusCommand(target, terminal))
                .addSubcommand(new ReportCommand(target, terminal))
                .addSubcommand(new CollectionsCommand(target, terminal))
                .addSubcommand(new CdxCommand(target, terminal))
                .addSubcommand(new GetCommand(target, terminal))
                .addSubcommand(new DeriveCommand(target, terminal))
                .addSubcommand(new AnnotateCommand(target, terminal))
                .addSubcommand(new ExportCommand(target, terminal))
                .addSubcommand(new SyncCommand(target, terminal))
                .addSubcommand(BlockCommand.block(target, terminal))
                .addSubcommand(BlockCommand.unblock(target, terminal))
                .addSubcommand(new EraseCommand(target, terminal))
                .addSubcommand(new WithdrawCommand(target, terminal))
                .addSubcommand(new AuditCommand(target, terminal))
                .addSubcommand(new RestoreCommand(target, terminal))
                .addSubcommand(new VerifyCommand(target, terminal))
                .addSubcommand(new RebuildCommand(target, terminal))
                .addSubcommand(new DoctorCommand(target, terminal))
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(new OutputStreamWriter(terminal.out(), UTF_8), true))
                .setErr(new PrintWriter(new OutputStreamWriter(terminal.err(), UTF_8), true))
                .setParameterExceptionHandler((wrong, given) -> usage(terminal, wrong))
                .setExecutionExceptionHandler((failure, where, parsed) -> failed(terminal, failure));
    }

    private static int usage(Terminal terminal, ParameterException wrong) {
        String name = wrong.getCommandLine().getCommandSpec().qualifiedName();
        terminal.problem(Failures.withoutFullStop(Failures.describe(wrong)) + ". See \"" + name + " --help\".");
        return ExitCode.USAGE;
    }

    private static int failed(Terminal terminal, Exception failure) {
        // As with any filter, a reader that has seen enough, such as head, is no failure.
        if (failure instanceof Terminal.OutputClosedException) {
            return ExitCode.DONE;
        }
        terminal.problem(Failures.describe(failure));
        return failure instanceof UsageException || failure instanceof SettingsException
                ? ExitCode.USAGE
                : ExitCode.FAILED;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {Software.NAME + " " + Software.VERSION};
        }
    }
}

package org.warcline.cli.command.maintenance;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.convert.doctor.Doctor;
import org.warcline.platform.doctor.CheckResult;
import org.warcline.platform.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "doctor",
        description =
                "Checks the storage, Kafka, the clock, the fonts and the converters that the settings name, and gives a remedy for each problem.")
public final class DoctorCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public DoctorCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (target.isRemote()) {
            throw new UsageException(
                    "doctor checks the machine that it runs on. Run it there with --data, or run helm test.");
        }
        Settings settings = target.folder().settings();
        if (!Files.isDirectory(settings.data())) {
            throw new UsageException(
                    "There is no folder " + settings.data() + ". Make it, or name another with --data.");
        }
        List<CheckResult> all = Doctor.examine(settings);
        if (json) {
            terminal.json(all);
        } else {
            for (CheckResult checkup : all) {
                terminal.line(checkup.line());
            }
        }
        return CheckResult.anyProblem(all) ? ExitCode.DAMAGED_OR_REFUSED : ExitCode.DONE;
    }
}

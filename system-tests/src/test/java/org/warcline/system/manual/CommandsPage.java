package org.warcline.system.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.cli.Warcline;
import org.warcline.cli.terminal.Terminal;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the reference of commands from picocli's model, which is also where their help comes from. */
final class CommandsPage {
    private static final String INTRODUCTION = """
            # Commands

            This page lists every command and option, as `./warcline COMMAND --help` does. The
            [how-to guides](../README.md#how-to-guides) show the commands at work.

            A command writes its results to standard output, and its problems and progress to standard error.
            [Choose what a command works on](../how-to/operate/configure.md#choose-what-a-command-works-on) explains `--data`
            and `--server`.
            """;

    private CommandsPage() {}

    static String text() {
        Terminal silent = new Terminal(
                OutputStream.nullOutputStream(), new PrintStream(OutputStream.nullOutputStream(), false, UTF_8), false);
        CommandSpec root = Warcline.commandLine(silent, Map.of()).getCommandSpec();
        StringBuilder page = new StringBuilder(INTRODUCTION);
        page.append("\n## Options of every command\n").append(table(root.options()));
        page.append("\n## Exit codes\n\n| Code | Meaning |\n|---|---|\n");
        root.usageMessage()
                .exitCodeList()
                .forEach((code, meaning) -> page.append("| %s | %s |\n".formatted(code, meaning)));
        page.append(
                        "\nA wrong setting counts as wrong usage. Warnings alone leave the code at 0. What was wrong with a file when it\n")
                .append("arrived does not count in later commands.\n");
        root.subcommands().forEach((name, command) -> page.append(section(name, command.getCommandSpec())));
        return page.toString();
    }

    private static String section(String name, CommandSpec command) {
        List<ArgSpec> arguments = Stream.<ArgSpec>concat(
                        command.positionalParameters().stream(), command.options().stream())
                .filter(argument -> !argument.inherited() && !argument.hidden())
                .filter(argument ->
                        !(argument instanceof OptionSpec option && (option.usageHelp() || option.versionHelp())))
                .toList();
        String synopsis = Stream.concat(
                        Stream.of("warcline", name, "[OPTIONS]"),
                        arguments.stream()
                                .filter(argument -> argument.required() || argument.isPositional())
                                .map(CommandsPage::label))
                .collect(Collectors.joining(" "));
        return "\n## %s\n\n%s\n\n```text\n%s\n```\n%s"
                .formatted(name, String.join(" ", command.usageMessage().description()), synopsis, table(arguments));
    }

    private static String table(List<? extends ArgSpec> arguments) {
        if (arguments.isEmpty()) {
            return "";
        }
        return arguments.stream()
                .filter(argument -> argument.description().length > 0)
                .map(argument -> "| `%s` | %s |\n"
                        .formatted(
                                label(argument),
                                String.join(" ", argument.description())
                                        .replace("|", "\\|")
                                        .replace("*", "\\*")))
                .collect(Collectors.joining("", "\n| Argument | Meaning |\n|---|---|\n", ""));
    }

    private static String label(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            String names = String.join(", ", option.names());
            return (option.negatable() ? names.replace("--", "--[no-]") : names)
                    + (option.arity().max() > 0 ? " " + option.paramLabel() : "");
        }
        String label = argument.paramLabel() + (argument.isMultiValue() ? "..." : "");
        return argument.arity().min() == 0 ? "[" + label + "]" : label;
    }
}

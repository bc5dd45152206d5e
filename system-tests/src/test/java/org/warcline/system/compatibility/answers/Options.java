package org.warcline.system.compatibility.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.Pin;

/** The commands and their options, as a build's help lists them. */
public final class Options {
    private static final Pattern COMMAND = Pattern.compile("^  ([a-z]+)  ", Pattern.MULTILINE);
    private static final Pattern OPTION = Pattern.compile("^(?:  (-\\w), | {6})(--[\\w\\[\\]-]+=?)", Pattern.MULTILINE);

    private Options() {}

    /** An option that takes a value ends in {@code =}. */
    public static JsonNode of(Build build) throws IOException {
        ObjectNode commands = Pin.JSON.createObjectNode();
        for (Matcher command = COMMAND.matcher(build.run("--help").ok().out()); command.find(); ) {
            commands.set(
                    command.group(1),
                    Subset.atLeast(OPTION.matcher(
                                    build.run(command.group(1), "--help").ok().out())
                            .results()
                            .flatMap(option -> Stream.of(
                                    option.group(1),
                                    option.group(2).replace("[no-]", ""),
                                    option.group(2).replace("[no-]", "no-")))
                            .filter(Objects::nonNull)
                            .distinct()
                            .toList()));
        }
        return commands;
    }
}

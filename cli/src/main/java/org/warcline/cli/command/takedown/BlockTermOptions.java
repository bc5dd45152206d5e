package org.warcline.cli.command.takedown;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a block more than a plain one. */
final class BlockTermOptions {
    @Option(
            names = "--embargo",
            paramLabel = "AGE",
            description = "Hide a capture only while it is younger than this, such as '1 y', '6 mo' or '30 d'.")
    @Nullable
    String embargo;

    @Option(
            names = "--expires",
            paramLabel = "T",
            description = "The block ends by itself when this UTC time begins, such as 2030-01-01.")
    @Nullable
    String expires;

    @Option(
            names = "--except",
            paramLabel = "POINT",
            split = ",",
            description = "An access point at which the block does not hold. It can be given several times.")
    @Nullable
    List<String> except;

    @Option(
            names = "--notice",
            paramLabel = "TEXT",
            description =
                    "What readers are told, with status 451. Without it, they are not told that the capture exists.")
    @Nullable
    String notice;
}

package org.warcline.cli.connection;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.warcline.cli.terminal.UsageException;
import org.warcline.platform.settings.loading.UserFile;
import org.warcline.platform.text.DecodedText;
import picocli.CommandLine.Option;

/** The option --encoding, of the commands that read a text file which a person has made. */
public final class EncodingOption {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of that text file, such as UTF-8 or windows-1251 (default: guessed).")
    @Nullable
    String name;

    public DecodedText read(Path file) {
        try {
            return DecodedText.of(UserFile.read(file), name);
        } catch (DecodedText.EncodingException e) {
            throw new UsageException(
                    "%s %s. Save it as UTF-8 text, or name its encoding with --encoding, such as windows-1251 or UTF-16LE."
                            .formatted(file, e.getMessage()));
        }
    }

    public boolean isGiven() {
        return name != null;
    }

    /** Refuses --encoding without the file that it is for. */
    public void requireFile(String option, @Nullable Path file) {
        if (isGiven() && file == null) {
            throw new UsageException("--encoding is for the file of " + option + ". Give that too, or leave it out.");
        }
    }
}

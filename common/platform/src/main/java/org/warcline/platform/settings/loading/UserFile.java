package org.warcline.platform.settings.loading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.warcline.archive.Failures;

/** Reads a file that a setting or an option names. */
public final class UserFile {
    private UserFile() {}

    /** @throws SettingsException if it cannot be read */
    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new SettingsException("%s cannot be read: %s. Check the path."
                    .formatted(file, Failures.describe(e).replace(file + ": ", "")));
        }
    }
}

package org.warcline.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The program, as provenance and {@code --version} name it. */
public final class Software {
    public static final String NAME = "Warcline";
    public static final String VERSION = version();

    private Software() {}

    private static String version() {
        try (InputStream in = requireNonNull(Software.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).trim();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

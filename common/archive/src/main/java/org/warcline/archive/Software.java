package org.warcline.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;

/** The program, as provenance and {@code --version} name it. */
public final class Software {
    public static final String NAME = "Warcline";
    public static final String VERSION = resource("version.txt");

    private Software() {}

    public static Instant built() {
        return Instant.parse(resource("built.txt"));
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(Software.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8).trim();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

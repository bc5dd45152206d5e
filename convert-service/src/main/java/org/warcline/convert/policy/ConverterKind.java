package org.warcline.convert.policy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.warcline.archive.provenance.Tool;

/** The ways in which a rule can do its work. */
public enum ConverterKind {
    PICTURE("image/png", "TwelveMonkeys ImageIO", "com.twelvemonkeys.imageio/imageio-core"),
    HTML("text/plain", "jsoup", "org.jsoup/jsoup"),
    TEXT("text/plain", "juniversalchardet", "com.github.albfernandez/juniversalchardet"),
    DOCUMENT("text/plain", "Apache Tika", "org.apache.tika/tika-core"),
    /** Its target and its tool are the rule's to say. */
    COMMAND("", "", "");

    private final String target;
    private final String library;
    private final String artifact;

    ConverterKind(String target, String library, String artifact) {
        this.target = target;
        this.library = library;
        this.artifact = artifact;
    }

    String target() {
        return target;
    }

    /** The library that does the work, in the version that is on the class path. */
    public Tool tool() {
        Properties maven = new Properties();
        try (InputStream in =
                ConverterKind.class.getResourceAsStream("/META-INF/maven/" + artifact + "/pom.properties")) {
            maven.load(requireNonNull(in, artifact));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Tool(library, requireNonNull(maven.getProperty("version")));
    }
}

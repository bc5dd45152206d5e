package org.warcline.ingest.input;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.warcline.archive.store.S3Endpoint;

/** Decides whether a location that a client names lies within a folder or an S3 prefix that the settings allow. */
public final class InputRoots {
    private InputRoots() {}

    /** @param data the folder from which a relative root starts */
    public static boolean holds(Path data, String root, String location) {
        if (root.contains("://") || location.startsWith("s3://")) {
            return S3Endpoint.isLocation(root)
                    && location.startsWith(root.replaceFirst("/*$", "/"))
                    && !(location + "/").contains("/../");
        }
        try {
            Path file = file(location);
            Path folder = data.resolve(root).normalize();
            // A link must not lead out of the root.
            return file.startsWith(folder)
                    && (!Files.exists(file) || file.toRealPath().startsWith(folder.toRealPath()));
        } catch (IOException | IllegalArgumentException noPath) {
            return false;
        }
    }

    static Path file(String location) {
        return (location.startsWith("file:") ? Path.of(URI.create(location)) : Path.of(location)).normalize();
    }
}

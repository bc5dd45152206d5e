package org.warcline.ingest.adopt;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.ingest.input.FolderScanner;
import org.warcline.ingest.input.InputFiles;
import org.warcline.ingest.input.InputRoots;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.platform.settings.loading.StoreOpener;
import org.warcline.platform.settings.value.PerCollection;

/** Finds the files below the paths of a request, and keeps a server to its {@code adopt.roots}. */
@Singleton
record AdoptableFiles(Settings settings, ProcessRole role) {

    /** An absolute path, or an s3:// URL, with no slash at its end. */
    static String normalized(String parameter, String location) {
        if (S3Endpoint.isLocation(location)) {
            return location.replaceFirst("/+$", "");
        }
        if (location.indexOf('\0') >= 0 || !Path.of(location).isAbsolute()) {
            throw new InvalidParameterException(parameter, "must name absolute paths or s3:// prefixes");
        }
        return Path.of(location).normalize().toString();
    }

    /** A pipeline that a command has started for itself reads whatever its user may. */
    private boolean isAllowed(String collection, String location) {
        return !role.continuous()
                || PerCollection.find(settings.adopt().roots(), collection).orElse(List.of()).stream()
                        .anyMatch(root -> InputRoots.holds(settings.data(), root, location + "/"));
    }

    void requireAllowed(String collection, String location) {
        if (!isAllowed(collection, location)) {
            throw new HttpStatusException(
                    HttpStatus.UNPROCESSABLE_ENTITY,
                    "%s is not among the places that this server may adopt from. Add its folder or prefix to adopt.roots.%s."
                            .formatted(location, collection));
        }
    }

    /** In the order of their locations. A link that leads out of the roots is refused. */
    InputFiles find(String collection, List<String> locations) throws IOException {
        InputFiles found = InputFiles.none();
        FolderScanner scanner = new FolderScanner(found, settings.data(), true);
        for (String location : locations) {
            if (S3Endpoint.isLocation(location)) {
                found.addObjects(location, prefix -> StoreOpener.s3(settings, prefix));
            } else if (!scanner.add(Path.of(location))) {
                found.refused().add(location + ": the folder holds no WARC, ARC or WACZ file.");
            }
        }
        SortedMap<String, InputFiles.Input> allowed = new TreeMap<>();
        for (InputFiles.Input file : found.files()) {
            if (isAllowed(collection, file.path())) {
                allowed.put(file.path(), file);
            } else {
                found.refused().add(file.path() + ": it is a link that leads out of adopt.roots." + collection + ".");
            }
        }
        return new InputFiles(List.copyOf(allowed.values()), found.refused(), found.skipped());
    }
}

package org.warcline.ingest.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.warcline.archive.store.Store;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.framing.ArchiveNames;

/**
 * The web archives that were found in some files, folders or S3 prefixes, and what was left out.
 *
 * @param refused a line for each path that cannot be submitted
 * @param skipped the files in folders that are no web archives, such as crawl logs and indexes
 */
public record InputFiles(List<Input> files, List<String> refused, List<String> skipped) {

    /** Opens a file that may be anywhere. */
    public interface Opener {
        RandomAccessInput open() throws IOException;
    }

    /** @param path as a person would give it */
    public record Input(String path, Opener content) {
        public static Input of(Path file) {
            return new Input(file.toString(), () -> RandomAccessInput.open(file));
        }

        public String name() {
            return OfferedFile.nameIn(path);
        }

        public long size() throws IOException {
            try (RandomAccessInput input = content.open()) {
                return input.size();
            }
        }
    }

    public static InputFiles none() {
        return new InputFiles(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** For a file whose content is not looked at. */
    public static boolean isArchiveName(String name) {
        return ArchiveNames.isArchive(name) || ArchiveNames.isTar(name);
    }

    /** All objects below a prefix, or else the one object that it names. */
    public void addObjects(String location, Function<String, Store> stores) throws IOException {
        Store prefix = stores.apply(location);
        List<String> keys = prefix.walk("");
        for (String key : keys) {
            if (isArchiveName(key)) {
                files.add(new Input(prefix.describe(key), () -> prefix.open(key)));
            } else {
                skipped.add(prefix.describe(key));
            }
        }
        String name = location.substring(location.lastIndexOf('/') + 1);
        Store parent = keys.isEmpty() && location.lastIndexOf('/') > "s3://".length() && !name.isEmpty()
                ? stores.apply(location.substring(0, location.lastIndexOf('/')))
                : null;
        if (parent != null && parent.exists(name)) {
            files.add(new Input(location, () -> parent.open(name)));
        } else if (keys.stream().noneMatch(InputFiles::isArchiveName)) {
            refused.add(location + ": there is no WARC, ARC or WACZ file under this prefix.");
        }
    }
}

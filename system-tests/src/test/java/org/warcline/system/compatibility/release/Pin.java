package org.warcline.system.compatibility.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.warcline.warc.fixture.Octs;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** The folder with all that was recorded from one release. It is named after the release's commit. */
public record Pin(String commit) {
    public static final ObjectMapper JSON = new ObjectMapper();

    /** For {@code @MethodSource}. */
    public static final String ALL = "org.warcline.system.compatibility.release.Pin#all";

    /** In the module that runs the tests. Recording writes here, so the class path's copy would not do. */
    public static final Path RESOURCES =
            Path.of("src/test/resources/org/warcline/system/compatibility").toAbsolutePath();

    public static List<Pin> all() throws IOException {
        try (Stream<Path> entries = Files.list(RESOURCES)) {
            return entries.filter(Files::isDirectory)
                    .sorted()
                    .map(folder -> new Pin(folder.getFileName().toString()))
                    .toList();
        }
    }

    /** The one that is being recorded, or that {@code release.home} is a build of. */
    public static Pin chosen() {
        return new Pin(System.getProperty("release.commit", "49548f9"));
    }

    public Path file(String name) {
        return RESOURCES.resolve(commit).resolve(name);
    }

    public JsonNode read(String name) throws IOException {
        return readYaml(file(name));
    }

    public void write(String name, JsonNode recorded) throws IOException {
        writeYaml(file(name), "Recorded from the release " + commit + ". See docs/compatibility.md.", recorded);
    }

    public static JsonNode readYaml(Path file) throws IOException {
        return JSON.valueToTree(new Yaml().load(Files.readString(file)));
    }

    public static void writeYaml(Path file, String comment, JsonNode content) throws IOException {
        DumperOptions options = new DumperOptions();
        options.setWidth(140);
        options.setAllowUnicode(true);
        Files.createDirectories(file.getParent());
        Files.writeString(
                file, "# " + comment + "\n" + new Yaml(options).dump(JSON.convertValue(content, Object.class)));
    }

    /** Gives the folder the release's {@code archive/}, and the files that it was made from in {@code inputs/}. */
    public Path unpack(Path folder) throws IOException {
        for (Map.Entry<String, String> entry : contents().entrySet()) {
            Path file = folder.resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            Files.write(file, Octs.bytes(entry.getValue()));
        }
        return folder;
    }

    /** The files of {@code archive.zip}, by their paths. */
    public Map<String, String> contents() throws IOException {
        return Octs.unzip(Octs.read(file("archive.zip")));
    }

    @Override
    public String toString() {
        return commit;
    }
}

package org.warcline.system.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.warcline.convert.ConvertService;
import org.warcline.dedupe.DedupeService;
import org.warcline.index.IndexService;
import org.warcline.ingest.IngestService;
import org.warcline.warc.fixture.Project;

/** What a service's image holds: its own module and that module's libraries, and none of the others'. */
record Image(String service, Class<?> entryPoint) {
    static final List<Image> ALL = List.of(
            new Image("ingest", IngestService.class),
            new Image("dedupe", DedupeService.class),
            new Image("convert", ConvertService.class),
            new Image("index", IndexService.class));

    static Image of(String service) {
        return ALL.stream()
                .filter(image -> image.service.equals(service))
                .findAny()
                .orElseThrow();
    }

    String classPath() throws IOException {
        Path target = Project.ROOT.resolve(service + "-service/target");
        return target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("libraries"));
    }
}

package org.warcline.system.compatibility.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.warc.fixture.Octs;

/** Has a release write the archive that every later build must open. */
public final class SampleArchive {
    private SampleArchive() {}

    /**
     * The collection {@code harbour} is at rest, so all answers about it have fixed values. {@code arrivals} has the
     * submission that is still in custody.
     */
    public static void write(Build release, Path folder, Path zip) throws IOException {
        Path inputs = Files.createDirectories(folder.resolve("kept/inputs"));
        for (Map.Entry<String, String> file : Crawls.all().entrySet()) {
            Files.write(inputs.resolve(file.getKey()), Octs.bytes(file.getValue()));
        }
        Path data = folder.resolve("data");
        try (Served server = Served.start(release, data, 0, "fixity.interval: off\n")) {
            fill(release, server, inputs);
            for (Path file : filesIn(data.resolve("archive"))) {
                Path copy = folder.resolve("kept").resolve(data.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
            leaveInCustody(release, server, folder, inputs.resolve("custody.warc.gz"));
        }
        pack(folder, zip);
    }

    private static void fill(Build release, Served server, Path inputs) throws IOException {
        for (String name :
                List.of("first.warc.gz", "withdrawn.warc.gz", "second.warc.gz", "old.arc", "damaged.warc.gz")) {
            server.run(release, "harbour", "ingest", inputs.resolve(name)).expect(name.startsWith("damaged") ? 3 : 0);
        }
        server.run(release, "arrivals", "ingest", inputs.resolve("early.warc.gz"))
                .ok();
        for (List<String> command : List.of(
                List.of(
                        "collections",
                        "--public",
                        "--title",
                        "The harbour",
                        "--licence",
                        "https://example.org/licence"),
                List.of("annotate", "--creator", "https://example.org/harbour-office"),
                List.of("annotate", "--submission", "old.arc", "--title", "The oldest crawl"),
                List.of("annotate", "--url", Crawls.SITE, "--at", "2024-03-05", "--subject", "Navigation"),
                List.of("block", "--url", Crawls.SITE + "private/*", "--reason", "Complaint 17", "--by", "registrar"),
                List.of(
                        "erase",
                        "--url",
                        Crawls.SITE + "withdrawn/*",
                        "--reason",
                        "Order 4",
                        "--by",
                        "registrar",
                        "--yes"))) {
            server.run(release, "harbour", command.toArray()).ok();
        }
    }

    /** An ingest-service with topics of its own takes the file, and no dedupe-service ever hears of it. */
    private static void leaveInCustody(Build release, Served server, Path folder, Path file) throws IOException {
        try (Child ingest = release.start(
                "org.warcline.ingest.IngestService",
                "--data=" + folder.resolve("kept"),
                "--work=" + folder.resolve("work"),
                "--port=0",
                "--kafka.bootstrap-servers=" + server.kafka(),
                "--kafka.topic-prefix=alone")) {
            String url = ingest.awaitOutput("listening on (\\S+)") + "/api/collections/arrivals/submissions?name=";
            assertThat(Http.send("POST", url + file.getFileName(), Octs.read(file))
                            .status())
                    .isEqualTo(201);
            ingest.stop();
        }
    }

    private static void pack(Path folder, Path zip) throws IOException {
        Path kept = folder.resolve("kept");
        Files.createDirectories(zip.getParent());
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Path file : filesIn(kept)) {
                assertThat(Crawls.readable(Octs.read(file)))
                        .as("%s tells nothing of this machine", file)
                        .doesNotContain(folder.toString(), '"' + System.getProperty("user.name") + '"');
                out.putNextEntry(new ZipEntry(kept.relativize(file).toString()));
                Files.copy(file, out);
            }
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}

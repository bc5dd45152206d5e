package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** A stopped data folder with two collections, one with a block and an erasure, and the answers that it gives. */
record PreparedFolder(Path data, Map<String, String> answers) {
    static final List<String> COLLECTIONS = List.of("curated", "plain");
    private static final Supplier<PreparedFolder> SHARED = Suppliers.memoize(PreparedFolder::prepare);
    private static final int PAGES = 40;

    static PreparedFolder shared() {
        return SHARED.get();
    }

    private static String text(int page) {
        return "harbour page" + page + " " + "The tide turns at the pier, and the boats come in. ".repeat(40);
    }

    private static PreparedFolder prepare() {
        try {
            Path data = Project.emptyFolder("system-tests/target/prepared-work");
            Map<String, String> answers = new TreeMap<>();
            try (InProcess running = InProcess.serve(data)) {
                for (String name : COLLECTIONS) {
                    Shelf shelf = running.server().collection(name);
                    Rec[] pages = IntStream.range(0, PAGES)
                            .mapToObj(page -> Rec.response("http://example.org/" + page, text(page / 2)))
                            .toArray(Rec[]::new);
                    shelf.run("ingest", shelf.save(Octs.gzip(pages)).get(0)).ok();
                }
                Shelf curated = running.server().collection("curated");
                curated.run("block", "--url", "http://example.org/4", "--reason", "A complaint")
                        .ok();
                curated.erase("http://example.org/6");
                curated.erase("http://example.org/7");
                Wait.until("all is indexed", () -> {
                    JsonNode state = Http.get(running.server().url() + "/api/collections/curated/index")
                            .json();
                    return state.get("lag").asInt() == 0
                            && state.get("searchLag").asInt() == 0;
                });
                for (String question : questions()) {
                    answers.put(
                            question,
                            essence(question, Http.get(running.server().url() + question)));
                }
            }
            assertThat(answers.get("/api/collections/curated/cdx").lines()).hasSize(PAGES - 3);
            assertThat(answers.get("/api/collections/plain/export").lines()).hasSize(PAGES);
            assertThat(answers.get("/api/search?q=harbour&limit=50&collection=plain"))
                    .contains("\"total\":" + PAGES / 2);
            return new PreparedFolder(data, answers);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> questions() {
        return COLLECTIONS.stream()
                .flatMap(name -> Stream.of(
                                "/api/collections/%s/cdx",
                                "/cdx/%s?url=example.org/*&sort=reverse",
                                "/web/%s/20240305101500id_/http://example.org/39",
                                "/web/%s/20240305101500id_/http://example.org/4",
                                "/web/%s/20240305101500id_/http://example.org/6",
                                "/web/%s/timemap/link/http://example.org/21",
                                "/api/search?q=harbour&limit=50&collection=%s",
                                "/api/collections/%s/export",
                                "/api/collections/%s/status",
                                "/api/collections/%s/status?limit=0")
                        .map(question -> question.formatted(name)))
                .toList();
    }

    /** An answer without what may differ from one start to the next. */
    private static String essence(String question, Http reply) throws IOException {
        if (reply.status() != 200) {
            return "status " + reply.status();
        }
        if (question.endsWith("/export")) {
            return Octs.uncompressed(reply.body())
                    .lines()
                    .filter(line -> line.startsWith("WARC-Target-URI"))
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining("\n"));
        }
        if (question.startsWith("/api/search")) {
            return "\"total\":" + reply.json().get("total")
                    + new TreeSet<>(reply.json().findValuesAsText("url"));
        }
        return question.contains("/status")
                ? reply.json().required("totals").toString()
                : reply.body().replaceAll("127\\.0\\.0\\.1:\\d+", "");
    }

    Path copyTo(Path copy) throws IOException {
        try (Stream<Path> all = Files.walk(data)) {
            for (Path path : all.toList()) {
                Path target = copy.resolve(data.relativize(path));
                if (Files.isDirectory(path)) {
                    Files.createDirectories(target);
                } else {
                    Files.copy(path, target, StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
        return copy;
    }

    /** The files of a data folder's work/ whose paths end in a pattern, the largest first. */
    static List<Path> workFiles(Path data, String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(data.resolve("work"))) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().matches(".*" + pattern))
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> -file.toFile().length())
                            .thenComparing(Path::toString))
                    .toList();
        }
    }

    /** Asks until every answer is right. Any other must be a 503 with a cause, or break off. Returns how many were. */
    int awaitRightAnswers(Server server) {
        AtomicInteger errors = new AtomicInteger();
        Wait.until("every answer is right", () -> {
            int before = errors.get();
            for (String question : questions()) {
                if (!isRight(server, question)) {
                    errors.incrementAndGet();
                }
            }
            if (errors.get() > before) {
                Wait.until("the index is back", () -> isBack(server));
            }
            return errors.get() == before;
        });
        return errors.get();
    }

    private static boolean isBack(Server server) {
        try {
            return Http.get(server.url() + "/api/collections/plain/index")
                    .json()
                    .path("ready")
                    .asBoolean();
        } catch (IOException restarting) {
            return false;
        }
    }

    private boolean isRight(Server server, String question) throws IOException {
        Http reply;
        try {
            reply = Http.get(server.url() + question);
        } catch (IOException brokenOff) {
            return false;
        }
        if (reply.status() == 503) {
            assertThat(reply.json().get("message").asText()).startsWith("The index is not available: ");
            return false;
        }
        assertThat(essence(question, reply)).as(question).isEqualTo(answers.get(question));
        return true;
    }

    /** A new crawl of known payloads must be stored as revisits, and be indexed. */
    void assertDeduplicates(Server server) throws IOException {
        Rec[] again = IntStream.range(10, PAGES / 2)
                .mapToObj(page -> Rec.response("http://example.net/" + page, text(page)))
                .toArray(Rec[]::new);
        for (String name : COLLECTIONS) {
            Shelf shelf = server.collection(name);
            assertThat(shelf.ingest(Octs.gzip(again)).ok().out()).contains(again.length + " stored as revisits");
            assertThat(shelf.cdx())
                    .hasSize((int) answers.get("/api/collections/" + name + "/cdx")
                                    .lines()
                                    .count()
                            + again.length);
        }
    }
}

package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.warcline.archive.store.StoredFile;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** A collection that has every kind of stored file, and the questions that can be asked of it. */
record ArchiveSpecimen(Path folder, List<String> questions) {
    static final String HIDDEN = "wombat";
    private static final String SITE = "http://example.org/";
    private static final String HTML = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n";

    private static Rec page(String name, String words, int seed) {
        return Rec.response(SITE + name, HTML, "<title>Tides</title><p>" + words + " " + Octs.payload(seed, 900));
    }

    /** A file whose records need repacking, which has too many findings for its receipt, and bars a record. */
    static String flawed(int seed) {
        return Octs.plain(Stream.concat(
                        Stream.of(page("twin" + seed, "harbour", seed), page("twin" + seed, "harbour", seed + 1)),
                        IntStream.range(0, 22)
                                .mapToObj(i -> Rec.of("metadata", SITE + "note", "text/plain", "note " + seed)
                                        .with("WARC-Block-Digest", "sha1:" + Octs.sha1("other"))))
                .toArray(Rec[]::new));
    }

    static ArchiveSpecimen write(Path data) throws IOException {
        Path watched = Files.createDirectories(data.resolve("watched"));
        try (Deployment deployment = new Deployment(data)) {
            Shelf shelf = deployment
                    .start("fixity.interval: 2 s\nwatch.folders.specimen: " + watched)
                    .collection("specimen");
            shelf.run("collections", "--title", "Tides", "--public").ok();
            String first = Octs.gzip(Rec.warcinfo(), page("erased", "harbour", 1), page("a", "harbour", 2));
            for (String file : List.of(
                    first,
                    Octs.gzip(page("b", "harbour", 1), page("c", "harbour", 2), page("blocked", HIDDEN, 3)),
                    Octs.gzip(Rec.warcinfo(), page("d", "harbour", 4), page("e", "harbour", 4)),
                    SITE + "arc 192.0.2.1 20040102030405 text/plain 7\nharbour\n",
                    flawed(10))) {
                shelf.run("ingest", shelf.save(file).get(0)).ok();
            }
            shelf.run("ingest", Files.write(shelf.inputs().resolve("again.warc.gz"), Octs.bytes(first)))
                    .ok();
            shelf.ingest("no archive").expect(3);
            shelf.run("annotate", "--url", SITE + "d", "--title", "Harbour notices")
                    .ok();
            shelf.erase(SITE + "erased");
            shelf.run("derive").ok();
            shelf.run("block", "--url", SITE + "blocked", "--reason", "A complaint")
                    .ok();
            assertThat(Http.get(shelf.server().url() + "/wasapi/v1/webdata").status())
                    .isEqualTo(200);
            Wait.until("fixity has been checked", () -> shelf.holdings().store().exists("local/fixity"));
            return new ArchiveSpecimen(shelf.folder(), questions(shelf));
        }
    }

    /** Each is a path, with {@code %c} for the collection. */
    private static List<String> questions(Shelf shelf) throws IOException {
        List<String> paths = new ArrayList<>(List.of(
                "/api/search?collection=%c&q=harbour",
                "/api/search?collection=%c&q=" + HIDDEN,
                "/wasapi/v1/webdata?collection=%c",
                "/resourcesync/%c/resourcelist.xml",
                "/resourcesync/%c/changelist.xml",
                "/id/%c/dc.xml",
                "/api/collections/%c/get?url=" + SITE + "blocked"));
        Stream.of("", "/cdx", "/export", "/annotate", "/block", "/status", "/submissions")
                .forEach(route -> paths.add("/api/collections/%c" + route));
        for (Line line : shelf.cdx()) {
            paths.add("/web/%c/" + line.timestamp() + "id_/" + line.url());
        }
        for (String id : shelf.holdings().receipts().ids()) {
            paths.add("/api/collections/%c/restore/" + id);
            Stream.of("premis.xml", "mets.xml", "0/linkset", "1/linkset", "2/linkset")
                    .forEach(name -> paths.add("/id/%c/" + id + "/" + name));
        }
        shelf.holdings().store().walk("").stream()
                .filter(StoredFile::isMirrored)
                .forEach(path -> paths.add("/files/%c/" + path));
        return paths.stream().distinct().toList();
    }
}

package org.warcline.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

class RightsTest {
    /** Follows every link of the console, from its first page on. */
    private static void assertLinksLeadSomewhere(String server, String token) throws IOException {
        List<String> paths = new ArrayList<>(List.of("/"));
        for (int next = 0; next < paths.size(); next++) {
            Http page = token.isEmpty()
                    ? Http.get(server + paths.get(next))
                    : Http.get(server + paths.get(next), "Authorization", "Bearer " + token);
            assertThat(page.status()).as("%s with %s", paths.get(next), token).isNotIn(401, 403);
            Pattern.compile("<a [^>]*href=\"(/[^\"]*)")
                    .matcher(page.body())
                    .results()
                    .map(link -> link.group(1).replace("&amp;", "&"))
                    .filter(path -> !paths.contains(path))
                    .forEach(paths::add);
        }
        assertThat(paths).anyMatch(path -> path.contains("/submissions/"));
    }

    @Test
    void everyRouteLetsInWhomTheTableNamesAndListsShowOnlyTheirCollections(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data)) {
            Server server = deployment.start(RightsTable.SETTINGS);
            RightsTable table = new RightsTable(server.url());
            table.prepare(false);
            for (String name : List.of("own", "other")) {
                Shelf shelf = server.collection(name);
                Path file = shelf.save(gzip(Rec.response("http://example.org/" + name, "Tides")))
                        .get(0);
                assertThat(shelf.run("ingest", file, "--token=depositor-" + (name.equals("own") ? "own" : "all"))
                                .ok()
                                .out())
                        .contains("1 capture");
            }
            for (String list : List.of(
                    "/",
                    "/api/collections",
                    "/api/search?q=tides",
                    "/search?q=tides",
                    "/.well-known/resourcesync",
                    "/wasapi/v1/webdata")) {
                for (String role : List.of("reader", "curator", "mirror", "admin")) {
                    assertThat(Http.get(server.url() + list, "Authorization", "Bearer " + role + "-all")
                                    .body())
                            .as(list)
                            .containsPattern("[/\"]other\\b");
                    assertThat(Http.get(server.url() + list, "Authorization", "Bearer " + role + "-own")
                                    .body())
                            .as(list)
                            .containsPattern("[/\"]own\\b")
                            .doesNotContainPattern("[/\"]other\\b");
                }
            }
            String id = server.collection("own").holdings().receipts().ids().get(0);
            assertThat(server.collection("own")
                            .run("withdraw", id, "--to=other", "--reason=Misfiled", "--token=admin-own")
                            .expect(1)
                            .err())
                    .contains("on the collection \"other\", which admin does not have");

            for (String role : List.of("depositor", "reader", "curator", "admin")) {
                assertLinksLeadSomewhere(server.url(), role + "-own");
            }
            assertThat(table.routes()).containsExactlyInAnyOrderElementsOf(RightsTable.allRoutes());
            assertThat(table.mistakes(table.routes(), false)).isEmpty();
            table.prepare(true);
            assertThat(table.mistakes(table.routes(), true)).isEmpty();
            server.collection("own")
                    .run("collections", "--public", "--token=write-token")
                    .ok();
            assertLinksLeadSomewhere(server.url(), "");
            assertThat(Http.get(server.url() + "/id/own").body()).contains("/login?next=%2Fid%2Fown");
            Files.delete(server.collection("own").files("warcs").get(0));
            assertThat(Http.get(
                                    server.url() + "/view/own/20240305101500/http://example.org/own",
                                    "Accept",
                                    "text/html,application/xhtml+xml")
                            .body())
                    .contains("tell the archive")
                    .doesNotContain(data.toString());
        }
    }
}

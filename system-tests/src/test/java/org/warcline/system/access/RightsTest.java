package org.warcline.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

class RightsTest {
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

            assertThat(table.routes()).containsExactlyInAnyOrderElementsOf(RightsTable.allRoutes());
            assertThat(table.mistakes(table.routes(), false)).isEmpty();
            table.prepare(true);
            assertThat(table.mistakes(table.routes(), true)).isEmpty();
        }
    }
}

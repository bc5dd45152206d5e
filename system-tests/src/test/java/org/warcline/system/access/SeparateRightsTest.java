package org.warcline.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.FourServices;
import org.warcline.system.fixture.Http;
import org.warcline.warc.fixture.Rec;

@Tag("slow")
class SeparateRightsTest {
    @Test
    void theEntryPointAndEachServiceBehindItGoByTheTableAndShareSessions(@TempDir Path data) throws IOException {
        Files.writeString(data.resolve("warcline.yml"), RightsTable.SETTINGS + """
                access.trusted-proxies: 127.0.0.1
                access.points.desk: {addresses: 192.0.2.7, grants: [depositor:own]}
                """);
        try (FourServices services = new FourServices(data)) {
            services.startAll(Build.PRESENT);
            RightsTable entry = new RightsTable(services.url());
            entry.prepare(false);
            // Only index-service itself asks for live records, so it does not pass that route on.
            assertThat(entry.mistakes(
                            Sets.filter(RightsTable.allRoutes(), route -> !route.contains("/internal/live")), false))
                    .isEmpty();
            Set<String> served = new TreeSet<>(entry.routes());
            for (String service : List.of("ingest", "dedupe", "convert")) {
                RightsTable alone = new RightsTable(services.url(service));
                assertThat(alone.mistakes(alone.routes(), false)).as(service).isEmpty();
                served.addAll(alone.routes());
            }
            assertThat(served).containsExactlyInAnyOrderElementsOf(RightsTable.allRoutes());

            String upload = services.url() + "/api/collections/own/submissions?name=a.warc.gz";
            String cookie = SessionTest.signIn(services.url(), "depositor-own");
            assertThat(Http.send("POST", upload, gzip(Rec.warcinfo()), "Cookie", cookie, "Origin", services.url())
                            .status())
                    .isEqualTo(201);
            assertThat(Http.send("POST", upload, gzip(Rec.warcinfo()), "X-Forwarded-For", "192.0.2.7")
                            .status())
                    .isEqualTo(201);
            String receipts = services.url("ingest") + "/api/collections/own/submissions";
            assertThat(Http.get(receipts, "Cookie", cookie).status()).isEqualTo(200);
            Http.send("POST", services.url() + "/logout", "", "Cookie", cookie, "Origin", services.url());
            assertThat(Http.get(receipts, "Cookie", cookie).status()).isEqualTo(401);
            assertThat(services.run(Build.PRESENT, "audit", "--kind=change", "--token=write-token")
                            .ok()
                            .out())
                    .contains("depositor from", "anonymous at desk from 192.0.2.7");
        }
    }
}

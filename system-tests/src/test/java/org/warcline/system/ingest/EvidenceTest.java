package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.api.text.HumanFormat;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** What the commands say of sizes, checksums and exactness is what the files show. */
class EvidenceTest {
    private static final String BODY = payload(1, 5000);

    private final String file =
            gzip(Rec.response("http://example.org/a", BODY), Rec.response("http://example.org/b", BODY));
    private Shelf shelf;

    @BeforeEach
    void openCollection() throws IOException {
        shelf = Server.shared().newCollection();
    }

    private long bytesIn(String folder) throws IOException {
        long bytes = 0;
        for (Path path : shelf.files(folder)) {
            bytes += Files.size(path);
        }
        return bytes;
    }

    @Test
    void everyTotalIsTheSizeOfTheFolder() throws IOException {
        shelf.run("collections", "--keep-originals").ok();
        JsonNode ingested = shelf.run("ingest", Project.ROOT.resolve("samples"), "--json")
                .ok()
                .json()
                .get("totals");
        String api = shelf.route("api/collections");

        for (JsonNode totals : List.of(
                ingested,
                Http.get(api + "/status").json().get("totals"),
                Http.get(api + "/status?limit=0").json().get("totals"),
                shelf.run("collections", "--json").ok().json().get(0))) {
            assertThat(totals.get("onDisk").asLong()).isEqualTo(bytesIn(""));
            assertThat(totals.at("/parts/records").asLong()).isEqualTo(bytesIn("warcs"));
            assertThat(totals.at("/parts/originals").asLong())
                    .isEqualTo(bytesIn("originals"))
                    .isPositive();
            assertThat(totals.at("/parts/derived").asLong())
                    .isEqualTo(bytesIn("derived"))
                    .isPositive();
        }
        String size = HumanFormat.size(bytesIn(""));
        assertThat(shelf.run("status").out())
                .contains("On disk     " + size + "\n")
                .doesNotContain("%");
        assertThat(Http.get(shelf.route("console")).body()).contains(size + "</strong> on disk");
        String gauge = "warcline_disk_bytes{collection=\"%s\",part=\"records\"} %s.0"
                .formatted(shelf.name(), bytesIn("warcs"));
        Wait.until(
                gauge,
                () -> Http.get(shelf.server().url() + "/prometheus").body().contains(gauge));
    }

    @Test
    void aDryRunKnowsThatACaptureIsNoRevisitOfItself() throws IOException {
        Rec other = Rec.response("http://example.org/own", payload(2, 5000));
        shelf.ingest(file, gzip(other)).ok();
        Path next = shelf.save(
                        gzip(other.with("WARC-Record-ID", "<urn:x:1>"), Rec.response("http://example.org/c", BODY)))
                .get(0);
        long before = bytesIn("");

        JsonNode estimate =
                shelf.run("ingest", next, "--dry-run", "--json").ok().json();

        assertThat(bytesIn("")).isEqualTo(before);
        JsonNode real =
                shelf.run("ingest", next, "--no-derive", "--json").ok().json().get("totals");
        assertThat(estimate.get("duplicates").asInt()).isEqualTo(1);
        assertThat(estimate.get("saved")).isEqualTo(real.get("saved"));
        assertThat(estimate.get("needed")).isEqualTo(real.get("stored"));
    }

    @Test
    void aChecksumThatCameWithAFileGoesOnRecordAlsoTheSecondTime() throws IOException {
        Path path = shelf.save(file).get(0);
        for (String algorithm : List.of("MD5", "SHA-256")) {
            Path manifest = Files.writeString(
                    shelf.inputs().resolve("sums"), hex(algorithm, file) + "  " + path.getFileName() + "\n");
            shelf.run("ingest", path, "--manifest", manifest, "--no-derive").ok();
        }

        String[] both = {"md5:" + hex("MD5", file), "sha256:" + hex("SHA-256", file)};
        assertThat(Http.get(shelf.route("api/collections") + "/submissions/" + hex("SHA-256", file))
                        .body())
                .contains(both);
        assertThat(Http.get(shelf.route("id") + "/" + hex("SHA-256", file) + "/premis.xml")
                        .body())
                .contains(both);

        // A file with a known SHA-256 is sent again only if it can mend something.
        Files.delete(shelf.files("warcs").get(0));
        assertThat(shelf.run("ingest", path, "--manifest", shelf.inputs().resolve("sums"), "--no-derive")
                        .ok()
                        .out())
                .contains("mended: warcs/");
        shelf.assertGivesBack(file);
    }

    @Test
    void restoreSaysWhetherAFileIsExactAndSubmittingItAgainMakesItSo() throws IOException {
        shelf.run("collections", "--no-exact").ok();
        shelf.ingest(file).ok();
        assertThat(shelf.run("restore", "--to", shelf.inputs().resolve("first"))
                        .ok()
                        .out())
                .startsWith("same content  ");
        shelf.run("collections", "--exact").ok();

        assertThat(shelf.ingest(file).ok().out()).contains("Now exact   1 file");

        assertThat(shelf.run("restore", "--to", shelf.inputs().resolve("second"))
                        .ok()
                        .out())
                .startsWith("exact  ");
        shelf.assertGivesBack(file);
    }
}

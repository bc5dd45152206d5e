package org.warcline.system.odd;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Wait;

class OddCapturesTest extends OddCapturesContract {
    private Shelf shelf;
    private final List<Path> submitted = new ArrayList<>();

    @BeforeAll
    void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        submitted.addAll(shelf.save(OddCrawls.files()));
        // The revisits must wait in the text index for their originals.
        shelf.run("ingest", submitted.get(0), submitted.get(1)).ok();
        submitted.addAll(shelf.save(
                OddCrawls.arc(),
                OddCrawls.packed("xz"),
                OddCrawls.packed("bzip2"),
                OddCrawls.packed("lz4-framed"),
                OddCrawls.packed("tar")));
        shelf.run("ingest", shelf.inputs()).ok();
    }

    @Override
    Shelf shelf() {
        return shelf;
    }

    @Test
    void everyFileComesBack() throws IOException {
        shelf.assertGivesBack(submitted);
    }

    @Test
    void onlyWhatPywbReadsAlikeIsDeduplicated() throws IOException {
        assertThat(shelf.cdx())
                .filteredOn(Line::isRevisit)
                .extracting(Line::url)
                .contains("http://digests.example/blake3")
                .doesNotContain("http://heads.example/hints-again");
        assertThat(shelf.findings()).containsExactlyInAnyOrder("unreadable-digest", "unresolved-revisit");
    }

    @Test
    void takedownsReachStandaloneMetadataCountsAndRevisitsOfAnyDigest() throws IOException {
        Shelf own = Server.shared().newCollection();
        own.save(OddCrawls.files());
        own.run("ingest", own.inputs()).ok();
        String search = own.server().url() + "/api/search?collection=" + own.name() + "&q=";

        own.run("block", "--url", "*.others.example", "--reason", "A complaint").ok();
        own.run("block", "--url", "*.later.example", "--reason", "A complaint").ok();
        own.run("get", "metadata://others.example/watch").expect(1);
        own.run("get", "youtube-dl:http://others.example/watch").expect(1);
        assertThat(Http.get(search + "curlew").body())
                .contains("digests.example")
                .doesNotContain("later.example", "\"2025\"");
        assertThat(Octs.uncompressed(
                        Http.get(own.route("api/collections") + "/export").body()))
                .doesNotContain("others.example");

        own.run("unblock", "--url", "*.later.example", "--reason", "Settled").ok();
        for (String erased :
                List.of("digests.example/blake3", "digests.example/api", "*.heads.example", "*.others.example")) {
            own.erase(erased);
        }
        assertThat(own.get("later.example/by-blake3")).isEqualTo(OddCrawls.page("curlew"));
        assertThat(own.get("digests.example/by-name")).isEqualTo(OddCrawls.page("plover"));
        assertThat(own.filesWith("avocet")).isEmpty();
        Wait.until(
                "the revisit has a text of its own",
                () -> Http.get(search + "curlew")
                        .json()
                        .findValuesAsText("url")
                        .equals(List.of("http://later.example/by-blake3")));
    }
}

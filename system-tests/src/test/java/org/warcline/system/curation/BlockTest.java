package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.uncompressed;

import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class BlockTest {
    private static final String BLOCKED = "http://example.org/private/a";
    private static final String SHARED = "Shared words " + payload(1, 2000);
    private static final String SECRET = "Confidential words " + payload(2, 2000);
    private Shelf shelf;
    private List<Line> before;

    @BeforeEach
    void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        shelf.run(
                        "ingest",
                        shelf.save(gzip(
                                        Rec.response(BLOCKED, SHARED)
                                                .with("WARC-Payload-Digest", "sha1:" + sha1(SHARED)),
                                        Rec.response("http://example.org/private/b", SECRET),
                                        Rec.response("http://example.org/public/neighbour", "next door"),
                                        Rec.response("http://example.org/public/ours", SHARED),
                                        Rec.revisit(
                                                        "http://example.org/public/theirs",
                                                        "identical-payload-digest",
                                                        Rec.OK)
                                                .with("WARC-Payload-Digest", "sha1:" + sha1(SHARED))))
                                .get(0))
                .ok();
        before = shelf.cdx();
    }

    private void block(String... options) {
        shelf.run((Object[]) ObjectArrays.concat(
                        new String[] {
                            "block",
                            "--url",
                            "example.org/private/*",
                            "--reason",
                            "A complaint",
                            "--by",
                            "The registrar"
                        },
                        options,
                        String.class))
                .ok();
    }

    private String search(String word) throws IOException {
        return Http.get(shelf.server().url() + "/api/search?collection=" + shelf.name() + "&q=" + word)
                .body();
    }

    @Test
    void itHoldsAtOnceOnEveryRouteForLaterArrivalsTooAndThroughARebuild() throws IOException {
        String submission = shelf.holdings().receipts().ids().get(0);
        List<String> pages = List.of(
                shelf.route("web") + "/20240305101500id_/" + BLOCKED,
                shelf.route("web") + "/" + BLOCKED,
                shelf.route("web") + "/timemap/link/" + BLOCKED,
                shelf.route("console") + "/submissions/" + submission + "/records/0",
                shelf.route("id") + "/" + submission + "/0",
                Pattern.compile("<([^>]*/derived/[^>]*)>")
                        .matcher(Http.get(shelf.route("web") + "/20240305101500id_/http://example.org/private/b")
                                .header("Link"))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1));
        List<String> lists = List.of(
                shelf.route("cdx") + "?url=example.org&matchType=domain",
                shelf.route("cdx") + "?url=" + BLOCKED,
                shelf.route("cdx") + "?digest=" + sha1(SHARED),
                shelf.route("cdx") + "?q=type:urlquery+url:" + BLOCKED,
                shelf.route("console") + "/timeline?url=*",
                shelf.route("api/collections") + "/export",
                shelf.server().url() + "/api/search?q=words&collection=" + shelf.name());
        assertThat(pages)
                .allSatisfy(url -> assertThat(Http.get(url).status()).as(url).isLessThan(400));
        assertThat(lists)
                .allSatisfy(url ->
                        assertThat(uncompressed(Http.get(url).body())).as(url).contains("/private/"));

        block();

        assertThat(pages)
                .allSatisfy(url -> assertThat(Http.get(url).status()).as(url).isEqualTo(404));
        assertThat(lists)
                .allSatisfy(url -> assertThat(uncompressed(Http.get(url).body()))
                        .as(url)
                        .doesNotContain("org)/private/", "Confidential"));
        assertThat(search("shared")).contains("/public/ours").doesNotContain("/private/");
        shelf.ingest(gzip(Rec.response("http://example.org/private/later", "later")))
                .ok();
        shelf.run("rebuild").ok();
        assertThat(shelf.cdx()).hasSize(3).noneMatch(line -> line.url().contains("/private/"));
        assertThat(shelf.run("block", "--list").ok().out())
                .contains(
                        "1 block in force",
                        "example.org/private/*, in force until it is lifted",
                        "by The registrar",
                        "A complaint");
        shelf.run("unblock", "--url", "example.org/private/*", "--reason", "Withdrawn")
                .ok();
        assertThat(shelf.cdx()).hasSize(6).containsAll(before);
    }

    @Test
    void filesRefusesItsBytesAndTheRestOfTheFileStillReplays() throws IOException {
        String file = shelf.route("files") + "/" + before.get(0).file();
        Line secret = before.get(1);

        block();

        for (String range :
                List.of("0-", secret.offset() + secret.length() - 1 + "-", secret.offset() + "-" + secret.offset())) {
            assertThat(Http.get(file, "Range", "bytes=" + range).status()).isEqualTo(403);
        }
        assertThat(Http.get(shelf.route("files") + "/"
                                + shelf.files("derived").get(0).getFileName())
                        .status())
                .isEqualTo(403);
        for (String list : List.of(
                shelf.route("resourcesync") + "/resourcelist.xml",
                shelf.route("resourcesync") + "/changelist.xml",
                shelf.server().url() + "/wasapi/v1/webdata?collection=" + shelf.name())) {
            assertThat(Http.get(list).body()).doesNotContain("/warcs/", "/derived/");
        }
        assertThat(shelf.fetch(before.get(2))).contains("next door");
        assertThat(shelf.cdx().subList(1, 3)).allSatisfy(borrower -> {
            assertThat(borrower).extracting(Line::mime, Line::status).containsExactly("text/plain", "200");
            assertThat(shelf.fetch(borrower))
                    .contains("WARC-Type: response", borrower.url(), SHARED)
                    .doesNotContain("/private/");
            assertThat(Http.get(shelf.route("web") + "/20240305101500id_/" + borrower.url())
                            .body())
                    .isEqualTo(SHARED);
        });
        shelf.run("verify").ok();
    }

    @Test
    void aPeriodLimitsItAndAWrongPatternIsRefused() {
        block("--from", "2024-03-06");
        assertThat(shelf.cdx()).isEqualTo(before);
        block("--until", "2024-03-05");
        assertThat(shelf.cdx()).hasSize(3);
        assertThat(shelf.run("block", "--url", "example.org/*/a", "--reason", "x")
                        .expect(2)
                        .err())
                .contains("--url can have * only at its end");
        assertThat(shelf.run("unblock", "--url", "example.org/private/*", "--reason", "x")
                        .expect(1)
                        .err())
                .contains("No block has that pattern and period");
    }

    @Test
    void aListIsBlockedWhollyOrRefusedWholly() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(Octs.gzip(
                        Rec.response("http://example.org/a", "a"),
                        Rec.response("http://example.org/print/b", "b"),
                        Rec.response("http://example.org/c", "c")))
                .ok();
        Path list = shelf.inputs().resolve("urls.txt");

        for (String wrong : List.of(
                "example.org/*/b",
                "URL",
                "*",
                "1. example.org/b",
                "<http://example.org/b>",
                "example.org/b, complaint 12",
                "example.org/b\twhy")) {
            Files.writeString(list, "example.org/a\n" + wrong + "\n");
            assertThat(shelf.run("block", "--urls", list, "--reason", "A complaint")
                            .expect(2)
                            .err())
                    .contains("urls.txt, line 2: " + wrong.replaceFirst("\t.*", ""));
        }
        assertThat(shelf.cdx()).hasSize(3);

        Files.writeString(
                list,
                "# From the registrar\r\nexample.org/a\r\nhttp://example.org/a\r\nexample.org/print/*\r\nexample.org/typo\r\n");
        assertThat(shelf.run("block", "--urls", list, "--reason", "A complaint")
                        .ok()
                        .out())
                .contains("Added 3 blocks, and passed over 1 pattern", "match no capture now", "example.org/typo")
                .doesNotContain("print");
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly("http://example.org/c");
        assertThat(shelf.run("block", "--urls", list, "--reason", "Again", "--json")
                        .ok()
                        .json()
                        .get("added")
                        .asInt())
                .isZero();

        shelf.run("unblock", "--url", "example.org/a", "--reason", "Withdrawn").ok();
        assertThat(shelf.cdx()).hasSize(2);
    }

    @Test
    void anExportDoesNotNameABlockedRevisitThatAnotherRefersToByItsIdAlone() throws IOException {
        Shelf own = Server.shared().newCollection();
        String url = "http://example.org/chain";
        Rec original = Rec.response(url, "The same each time.");
        Rec between =
                Rec.revisit(url, "identical-payload-digest", Rec.OK).at(60).with("WARC-Refers-To", original.id());
        Rec last = Rec.revisit(url, "identical-payload-digest", Rec.OK).at(120).with("WARC-Refers-To", between.id());
        own.ingest(Octs.gzip(original, between, last)).ok();

        own.run("block", "--url", url, "--from=20240305101600", "--until=20240305101600", "--reason=A complaint")
                .ok();

        assertThat(Octs.uncompressed(
                        Http.get(own.route("api/collections") + "/export").body()))
                .contains(last.id())
                .doesNotContain(between.id());
    }
}

package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.archive.table.Original;
import org.warcline.events.Bus;
import org.warcline.events.Cluster;
import org.warcline.events.Group;
import org.warcline.events.Topic;
import org.warcline.events.event.HolderEvent;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.OtherReplica;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;
import org.warcline.warc.revisit.Referent;

/** Records whose meaning reaches beyond their own bytes. */
class RecordKindsTest {
    private static final String URL = "http://example.org/long";
    private static final String BODY = payload(1, 3000);

    private Shelf shelf;

    @BeforeEach
    void newCollection() throws IOException {
        shelf = Server.shared().newCollection();
    }

    private static List<String> segments(String declaredFor) {
        Rec first = Rec.response(URL, BODY.substring(0, 1000))
                .with("WARC-Segment-Number", 1)
                .with("WARC-Payload-Digest", "sha1:" + sha1(declaredFor));
        Function<Integer, Rec> later =
                number -> Rec.of("continuation", URL, null, BODY.substring(1000 * number - 1000, 1000 * number))
                        .with("WARC-Segment-Number", number)
                        .with("WARC-Segment-Origin-ID", first.id());
        return List.of(
                gzip(first),
                gzip(later.apply(2)),
                gzip(later.apply(3).with("WARC-Segment-Total-Length", Rec.OK.length() + 3000)));
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 2", "2, 1, 0", "2, 0, 1"})
    void segmentsAreJoinedInAnyOrderOfArrivalAndReportedUntilThen(int first, int second, int last) throws IOException {
        List<String> files = segments(BODY);

        assertThat(shelf.ingest(files.get(first), files.get(second)).ok().out())
                .contains("segment " + (last + 1) + " of the record");
        assertThat(shelf.findings()).containsExactly("incomplete-segments", "incomplete-segments");
        shelf.run("get", URL).expect(1);

        shelf.ingest(files.get(last)).ok();
        assertThat(shelf.findings()).isEmpty();
        assertThat(shelf.get(URL)).isEqualTo(BODY);
        assertThat(shelf.cdx()).extracting(Line::digest).containsExactly(sha1(BODY));
    }

    @Test
    void joinedSegmentsAreCheckedAgainstTheirWholeDigest() throws IOException {
        assertThat(shelf.ingest(segments("other").toArray(String[]::new)).ok().out())
                .contains("its joined segments have sha1:" + sha1(BODY));
    }

    @Test
    void aUrlLongerThanAnEventIsIndexedWhole() throws IOException {
        String url = "data:text/plain," + payload(2, 1 << 20);
        String longish = URL + "?" + payload(3, 5000);
        String file = gzip(
                Rec.response(URL, BODY),
                Rec.of("resource", url, "text/plain", BODY),
                Rec.response(longish, BODY),
                Rec.response(longish + "x", "other"));

        shelf.ingest(file).ok();

        assertThat(shelf.cdx().stream().map(line -> sha1(line.url())))
                .containsExactlyInAnyOrder(sha1(url), sha1(URL), sha1(longish), sha1(longish + "x"));
        assertThat(shelf.get(longish)).isEqualTo(BODY);
        assertThat(shelf.run("cdx", longish + "x*").out().lines()).hasSize(1);
        shelf.assertGivesBack(file);
    }

    @Test
    void getUndoesContentEncodingUnlessAskedNotTo() throws IOException {
        shelf.ingest(gzip(Rec.response(
                        URL,
                        "HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n",
                        chunked(gzip(BODY), 99))))
                .ok();

        assertThat(shelf.get(URL)).isEqualTo(BODY);
        assertThat(shelf.get(URL, "--raw")).isEqualTo(gzip(BODY));
    }

    @Test
    void twoFilesCanEachHoldTheOthersOriginals() throws IOException {
        List<Path> files = OtherReplica.entangled(shelf, 200, 1);

        OtherReplica.interleave(shelf, files);
        shelf.run("ingest", files.get(0), files.get(1)).ok();

        assertThat(shelf.holdings().receipts().all())
                .extracting(receipt -> receipt.released().copy().duplicates())
                .satisfies(revisits ->
                        assertThat(revisits.get(0) + revisits.get(1)).isEqualTo(200));
        shelf.assertWhole(files);
    }

    @Test
    void anAnnouncedOriginalThatTheArchiveDoesNotHaveCostsNoPayload() throws IOException {
        Rec record = Rec.response(URL, BODY);
        Original stale = new Original(
                "0".repeat(64), 0, "slot", sha1(BODY), new Referent("<urn:gone>", URL, Rec.DATE, "sha1:" + sha1(BODY)));
        OtherReplica.send(
                shelf,
                Topic.HOLDERS,
                List.of(new HolderEvent(shelf.name(), hex("SHA-256", BODY) + " plain", stale, false)));
        Wait.until("dedupe-service has read it", () -> {
            try (Bus bus = new Bus(new Bus.Config(Cluster.at(shelf.server().kafka()), shelf.inputs(), "test"))) {
                return bus.offsets().of(Group.ELECTION).lag() == 0;
            }
        });

        shelf.ingest(gzip(record)).ok();

        assertThat(shelf.files("warcs"))
                .singleElement()
                .satisfies(file -> assertThat(file.toString()).endsWith("-2.warc.gz"));
        assertThat(shelf.fetch(shelf.cdx().get(0))).isEqualTo(record.text());
        shelf.assertWhole(shelf.save(gzip(record)));
    }
}

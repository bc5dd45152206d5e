package org.warcline.system.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.receipt.Receipt;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class CompressedFilesTest {
    private static final String CSS = "HTTP/1.1 200 OK\r\nContent-Type: text/css\r\n";

    @TempDir
    Path data;

    /** The rule for the large payloads does not end until the test lets it, so only a free lane gets the small file through. */
    @Test
    void smallFilesThatHoldMuchDoNotHoldUpASmallUpload() throws IOException {
        Path begun = data.resolve("begun");
        Path gate = Files.createFile(data.resolve("gate"));
        Files.writeString(data.resolve("policy.yml"), """
                rules:
                - name: wait
                  from: text/css
                  to: text/plain
                  time-limit: 1 h
                  command: [sh, -c, 'touch "$0"; while [ -e "$1" ]; do sleep 0.2; done; echo done', '%s', '%s']
                """.formatted(begun, gate));
        try (Child serving = Server.serve(data, Map.of("WARCLINE_CONVERT_WORKERS", "2"))) {
            Shelf shelf = Server.of(serving, data).newCollection();
            List<String> large = new ArrayList<>();
            // Three of either kind would take all the threads of a lane.
            for (int i = 0; i < 3; i++) {
                String style = "p { color: red }\n".repeat(2_100_000 + i);
                large.add(submit(shelf, Rec.response("http://example.org/" + i, CSS + "\r\n", style)));
                large.add(submit(
                        shelf,
                        Rec.response(
                                "http://example.org/gzip/" + i,
                                CSS + "Content-Encoding: gzip\r\n\r\n",
                                Octs.gzip(style))));
            }
            for (String id : large) {
                Wait.until("it is released", () -> receipt(shelf, id).released() != null);
            }
            Wait.until("a conversion has begun", () -> Files.exists(begun));

            String small = submit(shelf, Rec.response("http://example.org/small", "a small page"));

            Wait.until(
                    "the small upload is converted", () -> receipt(shelf, small).derived() != null);
            for (String id : large) {
                assertThat(receipt(shelf, id).derived()).isNull();
            }
            Files.delete(gate);
            for (String id : large) {
                assertThat(Wait.forValue(
                                        "it is converted",
                                        () -> receipt(shelf, id).derived())
                                .conversions())
                        .isPositive();
            }
        } finally {
            Files.deleteIfExists(gate);
        }
    }

    private static String submit(Shelf shelf, Rec record) throws IOException {
        String file = Octs.gzip(record);
        assertThat(Http.send("POST", shelf.route("api/collections") + "/submissions?name=a.warc.gz", file)
                        .status())
                .isEqualTo(201);
        return Octs.hex("SHA-256", file);
    }

    private static Receipt receipt(Shelf shelf, String id) throws IOException {
        return shelf.holdings().receipts().receipt(id).orElseThrow();
    }
}

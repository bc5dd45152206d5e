package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.archive.receipt.Receipts;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class DamagedReceiptTest {
    @Test
    void theListsGoOnWithoutAnUnreadableReceiptAndSayThatTheyDo() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        String damaged = Octs.gzip(Rec.response("http://example.org/a", "a"));
        String sound = Octs.gzip(Rec.response("http://example.org/b", "b"));
        shelf.ingest(damaged, sound).ok();
        String soundId = Octs.hex("SHA-256", sound);
        String path = Receipts.acceptedPath(Octs.hex("SHA-256", damaged));
        Path file = shelf.folder().resolve(path);
        String receipt = Octs.read(file);

        for (String content : Arrays.asList(
                receipt.substring(0, 50), receipt.replace("\"derive\" : false", "\"derive\" : true"), null)) {
            Files.delete(file);
            if (content != null) {
                Files.writeString(file, content);
            }
            try {
                for (String route : List.of(
                        shelf.route("api/collections") + "/status",
                        shelf.route("api/collections") + "/submissions",
                        shelf.route("console"))) {
                    assertThat(Http.get(route))
                            .as(route)
                            .returns(200, Http::status)
                            .extracting(Http::body)
                            .asString()
                            .contains(path, soundId);
                }
                assertThat(Http.get(shelf.server().url() + "/"))
                        .returns(200, Http::status)
                        .extracting(Http::body)
                        .asString()
                        .contains(path);
                assertThat(shelf.run("status").expect(3).out()).contains(path, soundId.substring(0, 12));
                assertThat(shelf.run("status", "--failed").ok().out()).contains(path);
                Run restore = shelf.run("restore", "--to", Files.createTempDirectory(shelf.inputs(), "to"))
                        .expect(3);
                assertThat(restore.err()).contains(path);
                assertThat(restore.out()).contains("Restored 1 file");
            } finally {
                Files.writeString(file, receipt);
            }
        }
        shelf.run("status").ok();
    }
}

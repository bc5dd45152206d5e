package org.warcline.system.outputs;

import java.io.IOException;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** Pages for the tests of catalogue records, bags and tables. */
final class Sites {
    static final int DAY = 86_400;

    private Sites() {}

    static Rec page(String url, String language, String title, String body) {
        return Rec.response(
                url,
                "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n",
                Octs.utf8("<html lang=%s><title>%s</title><body>%s".formatted(language, title, body)));
    }

    static Rec home(String host, String title) {
        return page("http://" + host + "/", "en", title, "Welcome to " + host);
    }

    /** With derivation. Returns the ID. */
    static String ingest(Shelf shelf, Rec... records) throws IOException {
        String file = Octs.gzip(records);
        shelf.run("ingest", shelf.save(file).get(0), "--token=admin-token").ok();
        return Octs.hex("SHA-256", file);
    }
}

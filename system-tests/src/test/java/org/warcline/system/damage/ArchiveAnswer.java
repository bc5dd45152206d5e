package org.warcline.system.damage;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.warc.fixture.Octs;

/**
 * What a server has said to one question about a collection, without what differs between two sound copies of it.
 *
 * @param status 0 if the reply broke off
 */
record ArchiveAnswer(int status, String body) {
    static ArchiveAnswer ask(Server server, String collection, String question) throws IOException {
        Http reply;
        try {
            reply = Http.get(server.url() + question.replace("%c", collection));
        } catch (IOException brokenOff) {
            return new ArchiveAnswer(0, "");
        }
        String body = reply.body();
        if (reply.status() == 200 && question.endsWith("/export")) {
            body = exported(body);
        } else if (reply.status() == 200 && question.endsWith("/status")) {
            body = ((ObjectNode) reply.json())
                    .without(List.of("lag", "watched"))
                    .toString();
        }
        // A file that is cut or gone truly takes less room.
        return new ArchiveAnswer(
                reply.status(),
                body.replaceAll("\"onDisk\":\\d+,\"parts\":\\{[^}]*}", "")
                        .replace(collection, "%c")
                        .replace(server.url(), "")
                        .replace(server.data().toString(), ""));
    }

    /** All but the export's own warcinfo, which is new each time. */
    private static String exported(String file) {
        try {
            String records = Octs.uncompressed(file);
            return records.substring(records.indexOf("WARC/1.", 1) + 1);
        } catch (UncheckedIOException damaged) {
            return "an export that is no gzip file";
        }
    }

    /** Whether it tells a person which file is to blame, or that there is no whole answer. */
    boolean admitsDamageOf(String path) {
        boolean isFlagged = status >= 500
                || body.contains("\"unreadable\"")
                || body.contains("\"incomplete\"")
                || body.contains("\"closed\"");
        return status == 0 || (isFlagged && body.contains(path));
    }
}

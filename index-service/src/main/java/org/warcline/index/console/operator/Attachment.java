package org.warcline.index.console.operator;

import com.google.common.collect.Streams;
import java.util.List;
import org.warcline.archive.takedown.Takedown;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.warc.record.Octets;
import org.warcline.warc.url.UrlKey;

/** A log, a report or a configuration, as a curator is offered it. */
public record Attachment(String name, String timestamp, String path) {
    private static final int MOST = 100;

    /** @param target the ID of a submission, or {@link Accepted#COLLECTION} */
    public static List<Attachment> of(CdxIndex index, String target) {
        String start = Takedown.ATTACHMENTS + target + ":";
        return Streams.stream(index.withBlocked().scan(KeyRange.prefix(UrlKey.prefix(start)), false))
                .filter(record -> index.visibility().lists(record.submission()))
                .limit(MOST)
                .map(record -> new Memento(record, 1))
                .map(memento -> new Attachment(
                        Octets.decode(Octets.unescape(memento.url().substring(start.length()))),
                        memento.timestamp(),
                        memento.pathPastBlocks()))
                .toList();
    }
}

package org.warcline.warc.revisit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/**
 * Makes a full record of a crawler's revisit. Unlike one of ours, it may lack a head, or have one that does not fit the
 * stored body.
 */
public final class Expansion {
    private static final Set<String> OF_THE_BODY = Set.of("content-length", "content-encoding", "transfer-encoding");
    private static final List<String> OF_THE_PAYLOAD =
            List.of("WARC-Type", "Content-Type", "WARC-Payload-Digest", "WARC-Truncated");

    private Expansion() {}

    /** The result is valid while the spool is. The revisit's block must be in memory of its own. */
    public static WarcRecord of(WarcRecord revisit, WarcRecord original, Spool spool) throws IOException {
        Response own = Response.of(revisit);
        Response lent = Response.of(original);
        spool.clear();
        if (own.http() != null && lent.http() != null && hasOwnHead(revisit)) {
            Stream<Header.Field> kept =
                    own.http().fields().stream().filter(field -> !OF_THE_BODY.contains(field.name()));
            Stream<Header.Field> fitting =
                    lent.http().fields().stream().filter(field -> OF_THE_BODY.contains(field.name()));
            // A revisit's head may stop without its empty line.
            String head = Stream.concat(
                            Stream.of(own.http().startLine()),
                            Stream.concat(kept, fitting).map(Header.Field::raw))
                    .map(line -> line.stripTrailing() + "\r\n")
                    .collect(Collectors.joining());
            spool.write((head + "\r\n").getBytes(ISO_8859_1));
            lent.body().feed(spool);
        } else {
            original.block().feed(spool);
        }
        WarcRecord full = revisit;
        for (String name : Revisit.OWN_FIELDS) {
            full = full.with(name, null);
        }
        for (String name : OF_THE_PAYLOAD) {
            full = full.with(name, original.header().first(Ascii.toLowerCase(name)));
        }
        return full.withBlock(spool.bytes());
    }

    /** Has a revisit with no digest name what the revisit that it names does. The result is valid while that one is. */
    public static WarcRecord skipping(WarcRecord revisit, WarcRecord named) throws IOException {
        WarcRecord direct = revisit;
        for (String name : List.of("WARC-Profile", "WARC-Refers-To", "WARC-Refers-To-Date", "WARC-Payload-Digest")) {
            direct = direct.with(name, named.header().first(Ascii.toLowerCase(name)));
        }
        direct = direct.with(
                "WARC-Refers-To-Target-URI",
                Optional.ofNullable(named.header().uri("warc-refers-to-target-uri"))
                        .orElse(named.target()));
        return hasOwnHead(revisit)
                ? direct
                : direct.with("Content-Type", named.header().first("content-type"))
                        .withBlock(named.block());
    }

    private static boolean hasOwnHead(WarcRecord revisit) throws IOException {
        Integer status = Response.of(revisit).status();
        return status != null
                && status != 304
                && !String.valueOf(revisit.header().uri("warc-profile")).endsWith("server-not-modified");
    }
}

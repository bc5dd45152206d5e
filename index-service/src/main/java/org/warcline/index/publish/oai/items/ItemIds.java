package org.warcline.index.publish.oai.items;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.util.UUID;
import org.warcline.archive.Holdings;

/** Makes the IDs of one collection's items. They are keyed by its first log entry, so a reader cannot test a guessed URL against one. */
record ItemIds(HashFunction keyed) {
    static ItemIds of(Holdings holdings) throws IOException {
        return new ItemIds(Hashing.hmacSha256(
                (holdings.name() + " " + holdings.log().file(1).sha256()).getBytes(UTF_8)));
    }

    String of(String urlKey) {
        return UUID.nameUUIDFromBytes(keyed.hashString(urlKey, UTF_8).asBytes()).toString();
    }
}

package org.warcline.ingest.announce;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.facts.Facts;

/**
 * The rules that take a whole file to apply. Replay tools find an original by URL and second, so it is never a capture
 * that shares those with another, nor the answer to a request other than GET.
 */
final class Barring {
    private Barring() {}

    /** The ordinals of the captures that must not be originals. */
    static BitSet barred(RecordTable table, Scratch scratch) throws IOException {
        BitSet barred = new BitSet();
        try (Coincidences coincidences = new Coincidences(scratch)) {
            Row row;
            for (int ordinal = 0; (row = table.row(ordinal)) != null; ordinal++) {
                Facts facts = row.facts();
                if (facts.capture() != null) {
                    barred.set(ordinal, facts.method() != null);
                    long slot = facts.slot();
                    coincidences.mark(slot);
                    coincidences.probe(slot, ordinal, true);
                    for (long link : links(facts)) {
                        coincidences.probe(link, ordinal, false);
                    }
                } else if (facts.method() != null) {
                    for (long link : links(facts)) {
                        coincidences.mark(link);
                    }
                }
            }
            barred.or(coincidences.hits());
        }
        return barred;
    }

    /** Either of a request and its response may name the other, so both go by their own ID and those they name. */
    private static List<Long> links(Facts facts) {
        List<Long> links = new ArrayList<>(2);
        if (facts.id() != null) {
            links.add(hash(facts.id()));
        }
        if (facts.concurrentTo() != null) {
            facts.concurrentTo().forEach(id -> links.add(hash(id)));
        }
        return links;
    }

    private static long hash(String id) {
        return Hashing.farmHashFingerprint64().hashBytes(id.getBytes(UTF_8)).asLong();
    }
}

package org.warcline.ingest.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.facts.Facts;

/**
 * Finds the captures of a file that must not become originals for revisits. Replay tools find an original by its URL
 * and second. So it must not share both with another capture, nor answer a request other than GET.
 */
final class IneligibleOriginals implements Closeable {
    private final SharedHashFinder sharedHashes;
    private final BitSet answersToOtherMethods = new BitSet();

    IneligibleOriginals(Scratch scratch) {
        this.sharedHashes = new SharedHashFinder(scratch);
    }

    void add(int ordinal, Facts facts) throws IOException {
        if (facts.capture() != null) {
            answersToOtherMethods.set(ordinal, facts.method() != null);
            long slot = facts.slot();
            sharedHashes.add(slot);
            sharedHashes.lookUp(slot, ordinal, true);
            for (long link : links(facts)) {
                sharedHashes.lookUp(link, ordinal, false);
            }
        } else if (facts.method() != null) {
            for (long link : links(facts)) {
                sharedHashes.add(link);
            }
        }
    }

    /** The ordinals of the captures that must not be originals. */
    BitSet ordinals() throws IOException {
        BitSet ineligible = sharedHashes.hits();
        ineligible.or(answersToOtherMethods);
        return ineligible;
    }

    /** Either of a request and its response may name the other, so both go by their own ID and those they name. */
    private static List<Long> links(Facts facts) {
        return Lists.transform(facts.links(), IneligibleOriginals::hash);
    }

    private static long hash(String id) {
        return Hashing.farmHashFingerprint64().hashBytes(id.getBytes(UTF_8)).asLong();
    }

    @Override
    public void close() throws IOException {
        sharedHashes.close();
    }
}

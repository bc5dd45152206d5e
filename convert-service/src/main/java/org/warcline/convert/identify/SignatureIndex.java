package org.warcline.convert.identify;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.ImmutableIntArray;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.byteseek.matcher.bytes.ByteMatcher;
import net.byteseek.matcher.sequence.SequenceMatcher;
import org.jspecify.annotations.Nullable;
import uk.gov.nationalarchives.droid.core.signature.droid6.ByteSequence;
import uk.gov.nationalarchives.droid.core.signature.droid6.InternalSignature;
import uk.gov.nationalarchives.droid.core.signature.droid6.SubSequence;

/**
 * Speeds up identification by ruling out nearly all of DROID's 2,000 signatures before DROID searches for them. Most
 * signatures need certain bytes at a fixed offset. The others need a certain byte near the start, or certain runs of four
 * bytes somewhere, and one pass over the file shows which runs it has.
 */
final class SignatureIndex {
    /** How much of a file's start is looked at. */
    static final int REACH = 256 << 10;

    private static final int HASH_BITS = 18;

    /** How near the start a byte is looked for. */
    private static final int NEAR = 8 << 10;

    /** A byte that a matching file has before some offset. */
    private record EarlyByte(int value, int before) {}

    /** @param runs the hashes of runs of four bytes, all of which a matching file has */
    private record Precondition(
            InternalSignature signature,
            int offset,
            @Nullable SequenceMatcher anchor,
            List<EarlyByte> early,
            ImmutableIntArray runs) {}

    /** The preconditions that ask for one certain byte at the very start, by that byte. */
    private final ListMultimap<Byte, Precondition> byFirstByte = ArrayListMultimap.create();

    private final List<Precondition> others = new ArrayList<>();

    SignatureIndex(List<InternalSignature> signatures) {
        for (InternalSignature signature : signatures) {
            Precondition precondition = precondition(signature);
            ByteMatcher first = precondition.anchor == null || precondition.offset > 0
                    ? null
                    : precondition.anchor.getMatcherForPosition(0);
            if (first != null && first.getNumberOfMatchingBytes() == 1) {
                byFirstByte.put(first.getMatchingBytes()[0], precondition);
            } else {
                others.add(precondition);
            }
        }
    }

    private static Precondition precondition(InternalSignature signature) {
        List<EarlyByte> early = new ArrayList<>();
        for (ByteSequence sequence : signature.getByteSequences()) {
            if (!sequence.getReference().equalsIgnoreCase("BOFoffset") || sequence.getNumberOfSubSequences() == 0) {
                continue;
            }
            SubSequence first = sequence.getSubSequences().get(0);
            if (!first.getLeftFragments().isEmpty()) {
                continue;
            }
            SequenceMatcher anchor = first.getAnchorMatcher();
            long end = (long) first.getMaxSeqOffset() + anchor.length();
            if (first.getMinSeqOffset() == first.getMaxSeqOffset() && end <= REACH) {
                return new Precondition(signature, first.getMinSeqOffset(), anchor, List.of(), runs(signature));
            }
            ByteMatcher opening = anchor.getMatcherForPosition(0);
            if (first.getMinSeqOffset() < first.getMaxSeqOffset()
                    && end <= NEAR
                    && opening.getNumberOfMatchingBytes() == 1) {
                early.add(new EarlyByte(Byte.toUnsignedInt(opening.getMatchingBytes()[0]), (int) end));
            }
        }
        return new Precondition(signature, 0, null, early, runs(signature));
    }

    private static ImmutableIntArray runs(InternalSignature signature) {
        ImmutableIntArray.Builder runs = ImmutableIntArray.builder();
        for (ByteSequence sequence : signature.getByteSequences()) {
            for (SubSequence part : sequence.getSubSequences()) {
                int run = 0;
                int known = 0;
                for (ByteMatcher position : part.getAnchorMatcher()) {
                    known = position.getNumberOfMatchingBytes() == 1 ? known + 1 : 0;
                    run = known == 0 ? 0 : (run << 8) | Byte.toUnsignedInt(position.getMatchingBytes()[0]);
                    if (known >= 4) {
                        runs.add(hash(run));
                    }
                }
            }
        }
        return runs.build();
    }

    private static int hash(int run) {
        return (run * 0x9e3779b1) >>> (Integer.SIZE - HASH_BITS);
    }

    /** All that may match a file. */
    List<InternalSignature> candidates(PayloadBytes input) throws IOException {
        byte[] start = input.start(REACH);
        long[] present = new long[(1 << HASH_BITS) / Long.SIZE];
        int run = 0;
        for (byte next : start) {
            run = (run << 8) | Byte.toUnsignedInt(next);
            int hash = hash(run);
            present[hash >>> 6] |= 1L << hash;
        }
        int[] firstOffsets = firstOffsets(start);
        List<InternalSignature> candidates = new ArrayList<>();
        for (Precondition precondition :
                start.length == 0 ? others : Iterables.concat(byFirstByte.get(start[0]), others)) {
            if ((input.size() > REACH || hasAll(present, precondition.runs))
                    && hasAll(firstOffsets, precondition.early)
                    && (precondition.anchor == null || precondition.anchor.matches(start, precondition.offset))) {
                candidates.add(precondition.signature);
            }
        }
        return candidates;
    }

    /** Where each value of a byte first occurs, or {@link #NEAR} if that is later or never. */
    private static int[] firstOffsets(byte[] start) {
        int[] offsets = new int[256];
        Arrays.fill(offsets, NEAR);
        for (int at = Math.min(start.length, NEAR) - 1; at >= 0; at--) {
            offsets[Byte.toUnsignedInt(start[at])] = at;
        }
        return offsets;
    }

    private static boolean hasAll(int[] firstOffsets, List<EarlyByte> needed) {
        for (EarlyByte early : needed) {
            if (firstOffsets[early.value] >= early.before) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasAll(long[] present, ImmutableIntArray runs) {
        for (int i = 0; i < runs.length(); i++) {
            if ((present[runs.get(i) >>> 6] & (1L << runs.get(i))) == 0) {
                return false;
            }
        }
        return true;
    }
}

package org.warcline.warc.recipe;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.compression.UndecodableException;

/** Takes an uncompressed record, and writes it as the gzip member that a {@link MemberDiff} describes. */
final class MemberEncoder implements Sink {
    private static final int LONGEST_GZIP_HEADER = 256 << 10;

    private final InputStream recipe;
    private final MatchPredictor guide;
    private final BitOutput out;
    private final CRC32 contentCrc = new CRC32();
    private long contentSize;

    /** How many of the record's bytes the instructions so far account for. */
    private long position;

    // The next bytes of the record are literals, then those that a match covers, or else those of a stored block.
    private long literals;
    private int matchLength;
    private int matchDistance;
    private boolean endsBlock;
    private int covered;
    private int stored;

    private long toKeep;
    private BlockHeader.@Nullable Codes codes;
    private boolean hasSeenLast;

    MemberEncoder(InputStream recipe, MatchPredictor guide, Sink out) throws IOException {
        this.recipe = recipe;
        this.guide = guide;
        this.out = new BitOutput(out, 8 << 10);
        out.write(sized(LONGEST_GZIP_HEADER));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        contentCrc.update(bytes, offset, length);
        contentSize += length;
        for (int at = offset, end = offset + length; at < end; ) {
            if (literals > 0) {
                int count = (int) Math.min(literals, end - at);
                requireNonNull(codes).literals().writeLiterals(bytes, at, at + count, out);
                literals -= count;
                at += count;
            } else if (covered > 0) {
                int count = Math.min(covered, end - at);
                covered -= count;
                at += count;
            } else if (stored > 0) {
                int count = Math.min(stored, end - at);
                out.writeBytes(bytes, at, count);
                stored -= count;
                at += count;
            } else if (!step()) {
                throw new UndecodableException("the recipe ends before its record does");
            }
        }
    }

    /** Writes the blocks that hold no data, and the gzip trailer. */
    void finish() throws IOException {
        do {
            if (position > contentSize) {
                throw new UndecodableException("the recipe is for a longer record");
            }
        } while (step());
        int padding = out.bitsToByteEnd();
        out.write((int) Varints.read(recipe, (1 << padding) - 1), padding);
        ByteBuffer trailer = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
        out.writeBytes(
                trailer.putInt((int) contentCrc.getValue())
                        .putInt((int) contentSize)
                        .array(),
                0,
                8);
    }

    /** Writes what was to follow the literals, and finds out what comes next. Returns false after the last block. */
    private boolean step() throws IOException {
        BlockHeader.Codes current = codes;
        if (current == null) {
            return beginBlock();
        }
        if (matchLength > 0) {
            MatchSymbols.writeLength(matchLength, current.literals(), out);
            MatchSymbols.writeDistance(matchDistance, current.distances(), out);
            matchLength = 0;
        }
        if (endsBlock) {
            current.literals().write(MatchSymbols.END_OF_BLOCK, out);
            endsBlock = false;
            codes = null;
        } else if (toKeep > 0) {
            toKeep--;
            requireGuideMatch();
            expect(guide.start() - position, guide.length(), guide.distance());
        } else {
            follow(Varints.read(recipe, 1L << 60));
        }
        return true;
    }

    private boolean beginBlock() throws IOException {
        if (hasSeenLast) {
            return false;
        }
        BitInput bits = new BitInput(new ByteArrayInputStream(sized(BlockHeader.LONGEST)), BlockHeader.LONGEST);
        BlockHeader header = new BlockHeader(bits, out, out.bitsToByteEnd());
        hasSeenLast = header.isLast;
        codes = header.codes;
        stored = header.storedLength;
        position += stored;
        return true;
    }

    private void follow(long instruction) throws IOException {
        long argument = RecipeInstruction.argumentOf(instruction);
        switch (RecipeInstruction.of(instruction)) {
            case END -> {
                expect(argument, 0, 0);
                endsBlock = true;
            }
            case KEEP -> toKeep = argument;
            case DROP -> {
                for (long left = argument; left > 0; left--) {
                    requireGuideMatch();
                    guide.advance();
                }
            }
            case MATCH -> {
                long length = Varints.read(recipe, MatchSymbols.LONGEST_RESPELT - MatchSymbols.SHORTEST);
                long distance = Varints.read(recipe, MatchSymbols.FARTHEST - 1);
                expect(argument, (int) length + MatchSymbols.SHORTEST, (int) distance + 1);
            }
        }
    }

    private void requireGuideMatch() throws IOException {
        guide.advanceTo(position);
        if (guide.start() == Long.MAX_VALUE) {
            throw new UndecodableException("the recipe does not fit the record that it was made against");
        }
    }

    private void expect(long literalCount, int length, int distance) {
        literals = literalCount;
        matchLength = length;
        matchDistance = distance;
        covered = MatchSymbols.covered(length);
        position += literals + covered;
    }

    private byte[] sized(int longest) throws IOException {
        byte[] bytes = new byte[(int) Varints.read(recipe, longest)];
        if (recipe.readNBytes(bytes, 0, bytes.length) < bytes.length) {
            throw new UndecodableException("the recipe is cut short");
        }
        return bytes;
    }
}

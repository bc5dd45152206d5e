package org.warcline.warc.recipe;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.UndecodableException;

/** Walks the blocks and the matches of a gzip member, without inflating it. Positions count uncompressed bytes. */
final class MemberParser {
    private final Bytes gzipHeader;
    private final BitInput in;
    private final ByteArrayOutputStream headerBits = new ByteArrayOutputStream();
    private final BitOutput headerCopy = new BitOutput(headerBits::write, BlockHeader.LONGEST);
    private BlockHeader.@Nullable Codes codes;
    private boolean hasSeenLast;

    /** Where the last match, or the last block, has ended. */
    long position;

    long matchStart;
    int matchLength;
    int matchDistance;

    MemberParser(Bytes member) throws IOException {
        long start = GzipDecoder.headerEnd(member, 0);
        if (start < 0 || start > member.size()) {
            throw new UndecodableException("these bytes are no gzip member");
        }
        this.gzipHeader = member.slice(0, start);
        this.in = new BitInput(member.from(start).stream(), (int) Math.min(member.size(), 32 << 10));
    }

    Bytes gzipHeader() {
        return gzipHeader;
    }

    /** Begins a block, once the one before has no match left. Returns false after the last. */
    boolean nextBlock() throws IOException {
        if (hasSeenLast) {
            return false;
        }
        headerBits.reset();
        BlockHeader header = new BlockHeader(in, headerCopy, in.bitsToByteEnd());
        headerCopy.flush();
        hasSeenLast = header.isLast;
        codes = header.codes;
        in.skipBytes(header.storedLength);
        position += header.storedLength;
        return true;
    }

    /** Of the block that has just been begun. */
    byte[] blockHeader() {
        return headerBits.toByteArray();
    }

    boolean isInCompressedBlock() {
        return codes != null;
    }

    /** Returns false at the end of the block. */
    boolean nextMatch() throws IOException {
        BlockHeader.Codes current = codes;
        if (current == null) {
            return false;
        }
        int symbol;
        while ((symbol = current.literals().read(in)) < MatchSymbols.END_OF_BLOCK) {
            position += 1 + current.literals().skipLiterals(in);
        }
        if (symbol == MatchSymbols.END_OF_BLOCK) {
            codes = null;
            return false;
        }
        matchStart = position;
        matchLength = MatchSymbols.readLength(symbol, in);
        matchDistance = MatchSymbols.readDistance(current.distances().read(in), in);
        position += MatchSymbols.covered(matchLength);
        return true;
    }

    /** The bits that fill the last byte, after the last block. */
    int padding() throws IOException {
        return in.read(in.bitsToByteEnd());
    }
}

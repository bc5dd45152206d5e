package org.warcline.warc.recipe;

import java.io.IOException;
import org.warcline.warc.compression.UndecodableException;

/** A canonical Huffman code, which the lengths of its codes define (RFC 1951, section 3.2.2). */
final class HuffmanCode {
    private static final int LONGEST = 15;
    private static final int TABLE_BITS = 10;

    private final byte[] lengths;
    /** Each with its first bit lowest, as it stands in the stream. */
    private final int[] codes;
    /** By the next bits of a stream: a symbol, shifted by four, and its length. It is 0 for a longer code. */
    private final char[] table = new char[1 << TABLE_BITS];

    /** By the same bits: the length of a literal's code, and 0 for any other. */
    private final byte[] literalLengths = new byte[1 << TABLE_BITS];

    private final int[] counts = new int[LONGEST + 1];
    private final char[] symbolsByCode;

    /** A code may leave some bit patterns unused, as one for a single distance does. */
    HuffmanCode(byte[] lengths) throws UndecodableException {
        this.lengths = lengths;
        this.codes = new int[lengths.length];
        this.symbolsByCode = new char[lengths.length];
        for (byte length : lengths) {
            counts[length]++;
        }
        counts[0] = 0;
        int[] nextCode = new int[LONGEST + 1];
        int[] nextPlace = new int[LONGEST + 1];
        for (int length = 1; length <= LONGEST; length++) {
            nextCode[length] = (nextCode[length - 1] + counts[length - 1]) << 1;
            nextPlace[length] = nextPlace[length - 1] + counts[length - 1];
            if (nextCode[length] + counts[length] > 1 << length) {
                throw new UndecodableException("a deflate block has more codes than fit their lengths");
            }
        }
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            int length = lengths[symbol];
            if (length > 0) {
                codes[symbol] = Integer.reverse(nextCode[length]++) >>> (32 - length);
                symbolsByCode[nextPlace[length]++] = (char) symbol;
                for (int bits = codes[symbol]; length <= TABLE_BITS && bits < table.length; bits += 1 << length) {
                    table[bits] = (char) (symbol << 4 | length);
                    literalLengths[bits] = symbol < MatchSymbols.END_OF_BLOCK ? (byte) length : 0;
                }
            }
        }
    }

    int read(BitInput in) throws IOException {
        long bits = in.peek();
        int entry = table[(int) bits & (table.length - 1)];
        if (entry == 0) {
            return readLong(in, bits);
        }
        in.drop(entry & 15);
        return entry >> 4;
    }

    /** Passes over some of the literals that come next, and returns their number. */
    int skipLiterals(BitInput in) {
        return in.skipCodes(literalLengths);
    }

    void writeLiterals(byte[] bytes, int from, int to, BitOutput out) throws IOException {
        if (!out.writeCodes(bytes, from, to, codes, lengths)) {
            throw new UndecodableException("a deflate block has no code for what it is to hold");
        }
    }

    /** The codes of one length are consecutive numbers, so each length takes one comparison. */
    private int readLong(BitInput in, long bits) throws UndecodableException {
        int firstBitHighest = Integer.reverse((int) bits);
        for (int length = 1, first = 0, place = 0; length <= LONGEST; length++) {
            int rank = (firstBitHighest >>> (32 - length)) - first;
            if (rank < counts[length]) {
                in.drop(length);
                return symbolsByCode[place + rank];
            }
            place += counts[length];
            first = (first + counts[length]) << 1;
        }
        throw new UndecodableException("a deflate block has a code that stands for nothing");
    }

    void write(int symbol, BitOutput out) throws IOException {
        if (symbol >= lengths.length || lengths[symbol] == 0) {
            throw new UndecodableException("a deflate block has no code for what it is to hold");
        }
        out.write(codes[symbol], lengths[symbol]);
    }
}

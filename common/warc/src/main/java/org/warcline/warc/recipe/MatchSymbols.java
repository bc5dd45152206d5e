package org.warcline.warc.recipe;

import java.io.IOException;
import org.warcline.warc.compression.UndecodableException;

/** The symbols and extra bits that stand for the length and the distance of a match (RFC 1951, section 3.2.5). */
final class MatchSymbols {
    static final int END_OF_BLOCK = 256;
    static final int SHORTEST = 3;
    static final int LONGEST = 258;
    static final int FARTHEST = 32_768;
    /** Stands for the length 258 where that is written as symbol 284 with all extra bits set, and not as 285. */
    static final int LONGEST_RESPELT = 259;

    private static final int FIRST_LENGTH = 257;
    private static final int LAST_LENGTH = 285;
    private static final int LAST_DISTANCE = 29;

    private MatchSymbols() {}

    /** How many bytes a match of a length covers. */
    static int covered(int length) {
        return Math.min(length, LONGEST);
    }

    static int readLength(int symbol, BitInput in) throws IOException {
        if (symbol > LAST_LENGTH) {
            throw new UndecodableException("a deflate block has a length that does not exist");
        }
        if (symbol == LAST_LENGTH) {
            return LONGEST;
        }
        int length = SHORTEST + read(symbol - FIRST_LENGTH, 2, in);
        return length == LONGEST ? LONGEST_RESPELT : length;
    }

    static int readDistance(int symbol, BitInput in) throws IOException {
        if (symbol > LAST_DISTANCE) {
            throw new UndecodableException("a deflate block has a distance that does not exist");
        }
        return 1 + read(symbol, 1, in);
    }

    static void writeLength(int length, HuffmanCode code, BitOutput out) throws IOException {
        if (length == LONGEST) {
            code.write(LAST_LENGTH, out);
        } else {
            write(covered(length) - SHORTEST, 2, FIRST_LENGTH, code, out);
        }
    }

    static void writeDistance(int distance, HuffmanCode code, BitOutput out) throws IOException {
        write(distance - 1, 1, 0, code, out);
    }

    /** In both of the RFC's tables, a symbol gives a number's highest bit and the {@code precision} bits after it. */
    private static int read(int symbol, int precision, BitInput in) throws IOException {
        int extra = Math.max(0, (symbol >> precision) - 1);
        return (symbol - (extra << precision)) << extra | in.read(extra);
    }

    private static void write(int number, int precision, int firstSymbol, HuffmanCode code, BitOutput out)
            throws IOException {
        int extra = Math.max(0, 31 - Integer.numberOfLeadingZeros(number) - precision);
        code.write(firstSymbol + (extra << precision) + (number >> extra), out);
        out.write(number & ((1 << extra) - 1), extra);
    }
}

package org.warcline.warc.recipe;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.compression.UndecodableException;

/** All that comes before the data of a deflate block (RFC 1951, sections 3.2.3 to 3.2.7). */
final class BlockHeader {
    /** In bytes. The longest that can be written has 286. */
    static final int LONGEST = 300;

    private static final int[] ORDER_OF_LENGTHS = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    /** The two codes of a compressed block. The first has the literals and the lengths. */
    record Codes(HuffmanCode literals, HuffmanCode distances) {}

    private final BitInput in;
    private final BitOutput copy;
    final boolean isLast;
    /** Null for a stored block. */
    final @Nullable Codes codes;
    /** How many bytes a stored block has. */
    final int storedLength;

    /**
     * Reads a header, and writes the same bits to {@code copy}.
     *
     * @param bitsToByteEnd of the deflate stream, where the header begins in that
     */
    BlockHeader(BitInput in, BitOutput copy, int bitsToByteEnd) throws IOException {
        this.in = in;
        this.copy = copy;
        this.isLast = take(1) == 1;
        int type = take(2);
        if (type == 3) {
            throw new UndecodableException("a deflate block has a type that does not exist");
        }
        this.storedLength = type == 0 ? readStoredLength((bitsToByteEnd - 3) & 7) : 0;
        this.codes = type == 0 ? null : type == 1 ? fixedCodes() : readCodes();
    }

    private int take(int length) throws IOException {
        int value = in.read(length);
        copy.write(value, length);
        return value;
    }

    private int readStoredLength(int padding) throws IOException {
        take(padding);
        int length = take(16);
        if ((length ^ take(16)) != 0xffff) {
            throw new UndecodableException("a stored deflate block contradicts its own length");
        }
        return length;
    }

    private static Codes fixedCodes() throws UndecodableException {
        byte[] literals = new byte[288];
        Arrays.fill(literals, (byte) 8);
        Arrays.fill(literals, 144, 256, (byte) 9);
        Arrays.fill(literals, 256, 280, (byte) 7);
        byte[] distances = new byte[32];
        Arrays.fill(distances, (byte) 5);
        return new Codes(new HuffmanCode(literals), new HuffmanCode(distances));
    }

    private Codes readCodes() throws IOException {
        int literals = 257 + take(5);
        byte[] lengths = new byte[literals + 1 + take(5)];
        byte[] ofLengths = new byte[ORDER_OF_LENGTHS.length];
        for (int i = 0, given = 4 + take(4); i < given; i++) {
            ofLengths[ORDER_OF_LENGTHS[i]] = (byte) take(3);
        }
        HuffmanCode code = new HuffmanCode(ofLengths);
        for (int at = 0; at < lengths.length; ) {
            int symbol = code.read(in);
            code.write(symbol, copy);
            int times = switch (symbol) {
                case 16 -> 3 + take(2);
                case 17 -> 3 + take(3);
                case 18 -> 11 + take(7);
                default -> 1;
            };
            if (at + times > lengths.length || (symbol == 16 && at == 0)) {
                throw new UndecodableException("a deflate block repeats a length that it does not have");
            }
            Arrays.fill(lengths, at, at + times, symbol < 16 ? (byte) symbol : symbol == 16 ? lengths[at - 1] : 0);
            at += times;
        }
        return new Codes(
                new HuffmanCode(Arrays.copyOf(lengths, literals)),
                new HuffmanCode(Arrays.copyOfRange(lengths, literals, lengths.length)));
    }
}

package org.warcline.warc.recipe;

import java.io.IOException;
import java.io.InputStream;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.compression.UndecodableException;

/** Numbers from 0 up, in as few bytes as they need: seven bits in each, the lowest first (unsigned LEB128). */
public final class Varints {
    private Varints() {}

    public static void write(long number, Sink out) throws IOException {
        byte[] bytes = new byte[10];
        int length = 0;
        long rest = number;
        for (; rest > 0x7f; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
        out.write(bytes, 0, length);
    }

    /** Throws if the number is beyond a limit, as a damaged one may be. */
    public static long read(InputStream in, long most) throws IOException {
        long number = 0;
        for (int shift = 0; shift < 63; shift += 7) {
            int next = in.read();
            if (next < 0) {
                throw new UndecodableException("the recipe is cut short");
            }
            number |= (next & 0x7fL) << shift;
            if (next < 0x80 && number <= most) {
                return number;
            } else if (next < 0x80) {
                break;
            }
        }
        throw new UndecodableException("the recipe has a number that is out of range");
    }
}

package org.warcline.warc.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ByteSearchTest {
    @Test
    void findsWhatAPlainSearchFinds() {
        // Neighbouring values and high bits are what could make one byte borrow from the next.
        byte[] values = {0, 1, 9, 10, 11, 0x7f, (byte) 0x80, (byte) 0x81, (byte) 0x8a, (byte) 0xff};
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            byte[] bytes = new byte[40];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = values[random.nextInt(values.length)];
            }
            byte wanted = values[random.nextInt(values.length)];
            int from = random.nextInt(bytes.length);
            int to = from + random.nextInt(bytes.length - from + 1);
            int expected = Bytes.indexOf(Arrays.copyOfRange(bytes, from, to), wanted);

            assertThat(ByteSearch.indexOf(wanted, bytes, from, to)).isEqualTo(expected < 0 ? -1 : from + expected);
        }
    }
}

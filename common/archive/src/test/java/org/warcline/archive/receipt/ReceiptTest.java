package org.warcline.archive.receipt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReceiptTest {
    @Test
    void filesThatArriveInOneSecondAreInTheOrderOfTheLog() {
        Stream<Receipt> receipts = Stream.of(
                receipt("a", "2024-03-05T10:00:01Z", 1),
                receipt("b", "2024-03-05T10:00:00Z", 5),
                receipt("d", "2024-03-05T10:00:00Z", 1),
                receipt("c", "2024-03-05T10:00:00Z", 1));

        assertThat(receipts.sorted(Receipt.BY_ARRIVAL)).flatMap(Receipt::names).containsExactly("c", "d", "b", "a");
    }

    private static Receipt receipt(String name, String at, long logFrom) {
        Accepted accepted =
                new Accepted(name, name, 0, at, name, logFrom, false, false, null, new TreeMap<>(), 0, null, null);
        return new Receipt(accepted, List.of(), null, null, 0, null, false);
    }
}

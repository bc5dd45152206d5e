package org.warcline.warc.framing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Span;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

class HandoffTest {
    private final List<String> heard = new ArrayList<>();

    private FramingListener listener(int failAt) {
        return new FramingListener() {
            @Override
            public void record(Framed framed) throws IOException {
                if (heard.size() == failAt) {
                    throw new IOException("disk full");
                }
                heard.add(framed.record().block().checksum());
            }

            @Override
            public void finding(Finding finding) {
                heard.add(finding.cause());
            }
        };
    }

    /** Lends one buffer again and again, as the framer does. Returns what the listener must hear. */
    private static List<String> tell(Handoff handoff) throws IOException {
        List<String> told = new ArrayList<>();
        byte[] lent = new byte[2 << 20];
        Span span = new Span(null, 0, 0, null);
        for (int i = 0; i < 1500; i++) {
            int size = i % 400 == 399 ? lent.length : i * 31;
            Arrays.fill(lent, 0, size, (byte) i);
            told.addAll(List.of(Bytes.of(lent, size).checksum(), "after " + i));
            handoff.record(new Framed(
                    new WarcRecord(new Header("WARC/1.1\r\n\r\n"), Bytes.of(lent, size)), span, true, null, false));
            handoff.finding(Fault.JUNK.at(span, "after " + i));
        }
        handoff.finish();
        return told;
    }

    @Test
    void theListenerHearsEverythingInOrder() throws IOException {
        try (Handoff handoff = new Handoff(listener(-1))) {
            assertThat(tell(handoff)).isEqualTo(heard);
        }
    }

    @Test
    void aFailureReachesTheFramerAndNothingIsHeardAfterIt() {
        try (Handoff handoff = new Handoff(listener(100))) {
            assertThatThrownBy(() -> tell(handoff))
                    .isInstanceOf(IOException.class)
                    .hasMessage("disk full");
        }
        assertThat(heard).hasSize(100);
    }
}

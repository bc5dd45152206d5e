package org.warcline.warc.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.text;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.warc.record.Header;

class ContentCodingTest {
    private static final String TEXT = "<html>" + payload(1, 100_000);

    private static String decode(String coding, String body) throws IOException {
        Header head = new Header("HTTP/1.1 200 OK\r\nContent-Encoding: " + coding + "\r\n\r\n");
        try (InputStream in = ContentCoding.decode(new ByteArrayInputStream(bytes(body)), head)) {
            return text(in.readAllBytes());
        }
    }

    private static String deflate(String content, boolean bare) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes, new Deflater(6, bare))) {
            out.write(bytes(content));
        }
        return text(bytes.toByteArray());
    }

    @Test
    void undoesEachCodingAndSeveralInTurn() throws IOException {
        assertThat(decode("GZIP", gzip(TEXT))).isEqualTo(TEXT);
        assertThat(decode("deflate", deflate(TEXT, false))).isEqualTo(TEXT);
        assertThat(decode("deflate", deflate(TEXT, true))).isEqualTo(TEXT);
        assertThat(decode("zstd", text(Zstd.compress(bytes(TEXT))))).isEqualTo(TEXT);
        assertThat(decode("br", "\u000b\u0002\u0080hello\u0003")).isEqualTo("hello");
        assertThat(decode("deflate, gzip", gzip(deflate(TEXT, false)))).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "deflate", "br", "zstd", "identity"})
    void ignoresALabelThatTheBytesBelie(String coding) throws IOException {
        assertThat(decode(coding, TEXT)).isEqualTo(TEXT);
    }
}

package org.warcline.archive.adopted;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.fixture.Octs;

class WrappedMemberTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 65_534, 65_535, 65_536, 131_070, 200_000})
    void anyReaderOfGzipGivesItsContentBack(int size) throws IOException {
        String content = Octs.payload(size, size);
        Bytes all = Bytes.of(Octs.bytes(content));
        WrappedMember member = WrappedMember.of(List.of(all.slice(0, size / 3), all.slice(0, 0), all.from(size / 3)));

        // An odd window makes reads begin and end within the headers of blocks.
        assertThat(Octs.uncompressed(Bytes.of(member, 8191).toLatin1())).isEqualTo(content);
    }
}

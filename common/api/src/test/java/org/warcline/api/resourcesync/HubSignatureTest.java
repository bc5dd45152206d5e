package org.warcline.api.resourcesync;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HubSignatureTest {

    private static final byte[] BODY = "what do ya want for nothing?".getBytes(UTF_8);

    /** The second test case of RFC 4231. */
    private static final String SIGNED = "sha256=5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843";

    @Test
    void aNotificationIsSignedWithHmacSha256() {
        assertThat(HubSignature.of("Jefe", BODY)).isEqualTo(SIGNED);
        assertThat(HubSignature.proves(Ascii.toUpperCase(SIGNED), "Jefe", BODY)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({SIGNED + ", another secret", "md5=750c783e6ab0b503eaa86e310a5db738, Jefe", "sha256=, Jefe", ", Jefe"})
    void noOtherSignatureProvesIt(String header, String secret) {
        assertThat(HubSignature.proves(header, secret, BODY)).isFalse();
    }
}

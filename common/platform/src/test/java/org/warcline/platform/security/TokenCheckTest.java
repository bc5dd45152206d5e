package org.warcline.platform.security;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.platform.settings.TokenSettings;
import org.warcline.platform.settings.value.Secret;

class TokenCheckTest {

    private static TokenSettings tokens(String read, String write) {
        return new TokenSettings(new Secret(read), new Secret(write), new Secret(""));
    }

    @ParameterizedTest
    @CsvSource({"Bearer r, READ", "Basic dTpy, READ", "bearer w, WRITE", ", ", "Bearer wrong, ", "Basic !, ", "r, "})
    void aTokenComesAsABearerTokenOrAsThePasswordOfBasic(String authorization, AccessLevel level) {
        assertThat(TokenCheck.levelOf(authorization, tokens("r", "w"))).isEqualTo(Optional.ofNullable(level));
    }

    @Test
    void aTokenThatIsNotSetMatchesNothing() {
        assertThat(TokenCheck.levelOf("Basic dTo=", tokens("", "w"))).isEmpty();
    }

    @Test
    void oneTextForTwoTokensGivesTheHigherLevel() {
        assertThat(TokenCheck.levelOf("Bearer t", tokens("t", "t"))).contains(AccessLevel.WRITE);
    }

    @Test
    void withoutTokensEveryCallerIsLocal() {
        assertThat(TokenCheck.levelOf("Bearer any", tokens("", ""))).contains(AccessLevel.LOCAL);
    }

    @ParameterizedTest
    @CsvSource({"READ, false", "MIRROR, false", "LOCAL, true", "WRITE, true"})
    void onlyTheWriteTokenAndLocalProgramsMayWrite(AccessLevel level, boolean writes) {
        assertThat(level.toAuthentication().getRoles()).contains(Roles.READER);
        assertThat(level.toAuthentication().getRoles().contains(Roles.WRITER)).isEqualTo(writes);
    }
}

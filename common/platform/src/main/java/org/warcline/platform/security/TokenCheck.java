package org.warcline.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.settings.TokenSettings;

/** Decides which level of access a request has shown. */
final class TokenCheck {

    private TokenCheck() {}

    /**
     * Empty if tokens are set and the request has none of them.
     *
     * @param authorization the request's Authorization header
     */
    static Optional<AccessLevel> levelOf(@Nullable String authorization, TokenSettings tokens) {
        if (!tokens.anySet()) {
            return Optional.of(AccessLevel.LOCAL);
        }
        byte[] offered = token(Strings.nullToEmpty(authorization)).getBytes(UTF_8);
        return Map.of(
                        AccessLevel.READ,
                        tokens.read(),
                        AccessLevel.MIRROR,
                        tokens.mirror(),
                        AccessLevel.WRITE,
                        tokens.write())
                .entrySet()
                .stream()
                .filter(token -> token.getValue().isSet()
                        && MessageDigest.isEqual(
                                offered, token.getValue().text().getBytes(UTF_8)))
                .map(Map.Entry::getKey)
                .max(Comparator.naturalOrder());
    }

    /** A Bearer token, or the password of Basic authentication. */
    private static String token(String authorization) {
        String[] parts = authorization.split(" +", 2);
        if (parts.length == 2 && Ascii.equalsIgnoreCase(parts[0], "Bearer")) {
            return parts[1];
        }
        try {
            String pair = parts.length == 2 && Ascii.equalsIgnoreCase(parts[0], "Basic")
                    ? new String(Base64.getDecoder().decode(parts[1]), UTF_8)
                    : "";
            return pair.substring(pair.indexOf(':') + 1);
        } catch (IllegalArgumentException malformed) {
            return "";
        }
    }
}

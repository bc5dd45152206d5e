package org.warcline.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.util.Base64;

/** Reads the Authorization header. */
final class AuthorizationHeader {
    private AuthorizationHeader() {}

    /** A Bearer token, or the password of Basic authentication. Empty for anything else. */
    static String token(String authorization) {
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

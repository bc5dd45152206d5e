package org.warcline.api.resourcesync;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.security.MessageDigest;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** WebSub's X-Hub-Signature: an HMAC of a notification's body. */
public final class HubSignature {
    public static final String HEADER = "X-Hub-Signature";

    private static final Map<String, Function<byte[], HashFunction>> METHODS =
            Map.of("sha1", Hashing::hmacSha1, "sha256", Hashing::hmacSha256, "sha512", Hashing::hmacSha512);

    private HubSignature() {}

    public static String of(String secret, byte[] body) {
        return of("sha256", secret, body);
    }

    private static String of(String method, String secret, byte[] body) {
        return method + "="
                + requireNonNull(METHODS.get(method))
                        .apply(secret.getBytes(UTF_8))
                        .hashBytes(body);
    }

    public static boolean proves(@Nullable String header, String secret, byte[] body) {
        String given = Ascii.toLowerCase(Strings.nullToEmpty(header).strip());
        String method = given.replaceFirst("=.*", "");
        return METHODS.containsKey(method)
                && MessageDigest.isEqual(
                        given.getBytes(UTF_8), of(method, secret, body).getBytes(UTF_8));
    }
}

package org.warcline.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.settings.value.Secret;

/**
 * What a caller has shown. A session or a subscription keeps it, and is given its rights anew each time from the settings.
 *
 * @param token one of the settings. It is never stored
 * @param person as the provider has named them
 * @param expires when the provider's word on them ends
 * @param session the value of the cookie, if that is how it came
 */
public record Credential(
        @Nullable Secret token,
        @Nullable Person person,
        @Nullable Instant expires,
        @Nullable Secret session) {
    public static final Credential NONE = new Credential(null, null, null, null);

    public record Person(String name, List<String> groups) {}

    /**
     * @param proof shows which token it was, and does not give it away
     */
    public record Stored(@Nullable String proof, @Nullable Person person) {}

    public static Credential of(Secret token) {
        return new Credential(token, null, null, null);
    }

    /** @param salt something that is known again when the result is read */
    public Stored toStored(String salt) {
        return new Stored(token == null ? null : proofOf(token, salt), person);
    }

    static String proofOf(Secret token, String salt) {
        return Hashing.hmacSha256(token.text().getBytes(UTF_8))
                .hashString(salt, UTF_8)
                .toString();
    }
}

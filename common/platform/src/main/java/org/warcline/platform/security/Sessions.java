package org.warcline.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.Hashing;
import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.platform.settings.value.Secret;

/**
 * Who is signed in to the console. Sessions are kept in the archive's store, so that every replica knows them and a sign-out
 * ends one everywhere. The store has only a hash of the cookie.
 */
@Singleton
public final class Sessions {
    public static final String COOKIE = "warcline-session";

    /** For so long a replica goes by what it has read. */
    private static final Duration KEPT = Duration.ofSeconds(1);

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Pattern FORM = Pattern.compile("[0-9a-f]{64}");

    record Session(Credential.Stored credential, String expires) implements Versioned {}

    private final Store folder;
    private final AccessPolicy policy;
    private final Clock clock;
    private final Duration lifetime;
    private final boolean hasPeers;
    private final Cache<String, Session> recent =
            CacheBuilder.newBuilder().maximumSize(10_000).expireAfterWrite(KEPT).build();

    Sessions(Store root, AccessPolicy policy, Clock clock, Settings settings, ProcessRole role) {
        this.folder = root.under(ArchiveLayout.SESSIONS);
        this.policy = policy;
        this.clock = clock;
        this.lifetime = settings.access().sessionTime();
        this.hasPeers = role.services().size() == 1 || settings.index().replicas() > 1;
    }

    private static String nameOf(String cookie) {
        return Hashing.sha256().hashString(cookie, UTF_8) + ".json";
    }

    /** Returns the value of its cookie. */
    public String begin(Credential credential) throws IOException {
        byte[] random = new byte[32];
        RANDOM.nextBytes(random);
        String cookie = HexFormat.of().formatHex(random);
        folder.put(
                nameOf(cookie),
                Json.document(new Session(
                        credential.toStored(cookie),
                        clock.instant().plus(lifetime).toString())));
        return cookie;
    }

    Optional<Credential> find(String cookie) throws IOException {
        Session session = recent.getIfPresent(cookie);
        if (session == null && FORM.matcher(cookie).matches()) {
            session = read(nameOf(cookie));
            Optional.ofNullable(session).ifPresent(read -> recent.put(cookie, read));
        }
        if (session == null || hasExpired(session)) {
            return Optional.empty();
        }
        Instant expires = Instant.parse(session.expires);
        return policy.credentialOf(session.credential, cookie)
                .map(found -> new Credential(found.token(), found.person(), expires, new Secret(cookie)));
    }

    /** A damaged session is none, so that its owner can sign in again. */
    private @Nullable Session read(String name) throws IOException {
        try {
            return Json.read(folder, name, Session.class).orElse(null);
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return null;
            }
            throw e;
        }
    }

    private boolean hasExpired(Session session) {
        return !clock.instant().isBefore(Instant.parse(session.expires));
    }

    /** When this returns, no replica takes the cookie any more. */
    public void end(Secret cookie) throws IOException {
        folder.delete(nameOf(cookie.text()));
        recent.invalidate(cookie.text());
        if (hasPeers) {
            Uninterruptibles.sleepUninterruptibly(KEPT);
        }
    }

    public void removeExpired() throws IOException {
        for (String name : folder.list("")) {
            if (name.endsWith(".json")) {
                Session session = read(name);
                if (session == null || hasExpired(session)) {
                    folder.delete(name);
                }
            }
        }
    }
}

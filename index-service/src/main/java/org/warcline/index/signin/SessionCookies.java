package org.warcline.index.signin;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.cookie.Cookie;
import io.micronaut.http.cookie.SameSite;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.audit.AuditEntry;
import org.warcline.platform.audit.AuditTrail;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.Sessions;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.value.Secret;

/** Begins and ends the session of a browser, on the record. */
@Singleton
record SessionCookies(Sessions sessions, AuditTrail trail, Settings settings) {
    /** Returns the reply that leads on. */
    MutableHttpResponse<String> signIn(HttpRequest<?> request, Caller caller, @Nullable String next)
            throws IOException {
        Secret earlier = Caller.of(request).credential().session();
        if (earlier != null) {
            sessions.end(earlier);
        }
        trail.store(
                trail.entry(AuditEntry.SESSION, caller, request, HttpStatus.SEE_OTHER.getCode(), null, "Signed in."));
        return redirect(ReturnPath.of(next)).cookie(cookie(Sessions.COOKIE, sessions.begin(caller.credential())));
    }

    /** Returns the cookie that makes the browser forget its own. */
    Cookie signOut(HttpRequest<?> request) throws IOException {
        Secret session = Caller.of(request).credential().session();
        if (session != null) {
            sessions.end(session);
            trail.store(trail.entry(AuditEntry.SESSION, request, HttpStatus.SEE_OTHER.getCode(), null, "Signed out."));
        }
        return cookie(Sessions.COOKIE, "").maxAge(0);
    }

    Cookie cookie(String name, String value) {
        return Cookie.of(name, value)
                .path("/")
                .httpOnly(true)
                .sameSite(SameSite.Lax)
                .secure(settings.publicUrl()
                        .filter(url -> url.getScheme().equals("https"))
                        .isPresent());
    }

    static MutableHttpResponse<String> redirect(String path) {
        return HttpResponse.<String>status(HttpStatus.SEE_OTHER)
                .header(HttpHeaders.LOCATION, path)
                .header(HttpHeaders.CACHE_CONTROL, "no-store");
    }
}

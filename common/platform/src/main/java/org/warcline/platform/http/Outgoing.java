package org.warcline.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.warcline.archive.Failures;

/** Requests to the hosts that the settings name. No redirect is followed. */
public final class Outgoing {
    private Outgoing() {}

    public static HttpClient client() {
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(3))
                .build();
    }

    /** Returns the body of a successful reply. An empty token is not sent. */
    public static byte[] post(HttpClient client, URI url, String token, byte[] body, Duration patience)
            throws IOException {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(url).timeout(patience).POST(HttpRequest.BodyPublishers.ofByteArray(body));
        if (!token.isEmpty()) {
            request.header("Authorization", "Bearer " + token);
        }
        HttpResponse<byte[]> reply;
        try {
            reply = client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new IOException(url.getRawAuthority() + " does not answer (" + Failures.describe(e) + ")", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the service is stopping");
        }
        if (reply.statusCode() / 100 != 2) {
            throw new IOException("%s answered with status %s: %s"
                    .formatted(
                            url.getRawAuthority(),
                            reply.statusCode(),
                            Ascii.truncate(new String(reply.body(), UTF_8).strip(), 300, "...")));
        }
        return reply.body();
    }
}

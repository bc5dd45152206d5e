package org.warcline.api.http;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.warcline.archive.Software;

/**
 * The one HTTP client. It sends one request and follows no redirect, and any status is a reply. It builds on
 * {@link HttpURLConnection}, which starts in no time, streams both ways, and can time out in the middle of a body.
 *
 * @param readTimeout how long the server may be silent; zero for no limit
 */
public record HttpTransport(Duration connectTimeout, Duration readTimeout) {

    /** Writes the body of a request. */
    public interface Upload {
        void writeTo(OutputStream out) throws IOException;
    }

    public HttpReply get(URI url, Map<String, String> headers) throws IOException {
        return reply(url, open(url, headers));
    }

    /** For a small body. The JDK sends it again if a connection that it had kept turns out to be closed. */
    public HttpReply post(URI url, Map<String, String> headers, byte[] body) throws IOException {
        HttpURLConnection request = open(url, headers);
        request.setDoOutput(true);
        request.getOutputStream().write(body);
        return reply(url, request);
    }

    /** Sends exactly {@code length} bytes, without holding them in memory. */
    public HttpReply post(URI url, Map<String, String> headers, long length, Upload body) throws IOException {
        HttpURLConnection request = open(url, headers);
        request.setDoOutput(true);
        request.setFixedLengthStreamingMode(length);
        try (OutputStream out = request.getOutputStream()) {
            body.writeTo(out);
        } catch (RuntimeException e) {
            request.disconnect();
            throw e;
        }
        return reply(url, request);
    }

    private HttpURLConnection open(URI url, Map<String, String> headers) throws IOException {
        HttpURLConnection request = (HttpURLConnection) url.toURL().openConnection();
        request.setInstanceFollowRedirects(false);
        request.setConnectTimeout((int) connectTimeout.toMillis());
        request.setReadTimeout((int) readTimeout.toMillis());
        request.setRequestProperty("User-Agent", Software.NAME + "/" + Software.VERSION);
        request.setRequestProperty("Accept", "*/*");
        headers.forEach(request::setRequestProperty);
        return request;
    }

    private static HttpReply reply(URI url, HttpURLConnection request) throws IOException {
        int status = request.getResponseCode();
        ListMultimap<String, String> headers = ArrayListMultimap.create();
        for (int i = 1; request.getHeaderFieldKey(i) != null; i++) {
            headers.put(Ascii.toLowerCase(request.getHeaderFieldKey(i)), request.getHeaderField(i));
        }
        return new HttpReply(
                url,
                status,
                headers,
                status < 400
                        ? request.getInputStream()
                        : requireNonNullElse(request.getErrorStream(), InputStream.nullInputStream()));
    }
}

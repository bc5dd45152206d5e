package org.warcline.cli.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.api.http.HttpReply;
import org.warcline.api.http.HttpTransport;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.events.run.ComponentFailure;
import org.warcline.warc.bytes.BlockInputStream;
import org.warcline.warc.record.WarcRecord;

/** Speaks HTTP to one deployment, and to no other host: it follows no redirect. */
public final class ServerClient {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** An upload is answered only when all its records have been found, so there is no limit on silence. */
    private static final HttpTransport HTTP = new HttpTransport(Duration.ofSeconds(10), Duration.ZERO);

    private final String base;
    private final String token;
    private final Supplier<List<ComponentFailure>> failures;
    private volatile boolean hasAnswered;

    public ServerClient(URI server, String token) {
        this(server, token, List::of);
    }

    /** @param failures those of a pipeline that runs for this command alone, so that nobody else would mend it */
    public ServerClient(URI server, String token, Supplier<List<ComponentFailure>> failures) {
        this.failures = failures;
        this.base = server.toString().replaceFirst("/+$", "");
        this.token = token;
    }

    public String url() {
        return base;
    }

    public CollectionClient collection(String name) {
        return new CollectionClient(this, "/api/collections/" + name);
    }

    public CollectionInfo[] collections() throws IOException {
        return get("/api/collections", CollectionInfo[].class);
    }

    /** Throws if the server cannot be reached, or refuses the token. */
    public void checkAccess(String collection) throws IOException {
        try {
            stream("/api/collections/" + collection + "/submissions/none").close();
        } catch (ServerException e) {
            if (e.isForbidden()) {
                throw new IOException(
                        "The token may not submit to \"" + collection
                                + "\". That needs the role depositor, curator or admin on it.",
                        e);
            }
            if (!e.isNotFound()) {
                throw e;
            }
        }
    }

    /** A JSON list of audit entries. */
    public InputStream audit(@Nullable String collection, Map<String, String> parameters) throws IOException {
        return new CollectionClient(
                        this,
                        collection == null ? "/api" : collection(collection).path())
                .stream("audit", parameters);
    }

    public boolean isUp() {
        try {
            getOnce("/health/liveness", reply -> {}).close();
            return true;
        } catch (IOException down) {
            return false;
        }
    }

    /** Throws if the command's own pipeline has failed as a whole, or in the part that is waited for. */
    public void requireWorking(ComponentFailure.Kind waitedFor) throws IOException {
        for (ComponentFailure failure : failures.get()) {
            String cause = Failures.withoutFullStop(failure.cause());
            if (failure.kind() == ComponentFailure.Kind.KAFKA_LOG) {
                throw new IOException(
                        cause
                                + ". Nothing that was accepted is lost. Run the command again: the files of the embedded Kafka broker are then made anew.");
            }
            if (failure.kind() == waitedFor || failure.kind() == ComponentFailure.Kind.PIPELINE) {
                throw new IOException(
                        cause
                                + ". Nothing that was accepted is lost. Mend that, and run the command again to finish the work.");
            }
        }
    }

    <T> T get(String path, Class<T> type) throws IOException {
        return parse(stream(path), type);
    }

    /** Rides out a service that is starting or being restarted. */
    InputStream stream(String path) throws IOException {
        return stream(path, reply -> {});
    }

    /** @param onSuccess is shown the reply before its body is read */
    InputStream stream(String path, Consumer<HttpReply> onSuccess) throws IOException {
        for (PollingDelay polling = new PollingDelay(); ; polling.pause()) {
            requireWorking(ComponentFailure.Kind.PIPELINE);
            try {
                return getOnce(path, onSuccess);
            } catch (IOException e) {
                boolean passing = e instanceof ServerException refusal ? refusal.isPassing() : hasAnswered;
                if (!passing || polling.elapsed().compareTo(PATIENCE) > 0) {
                    throw e;
                }
            }
        }
    }

    <T> T post(String path, byte[] body, Class<T> type) throws IOException {
        return post(path, body.length, out -> out.write(body), type);
    }

    /** Sends exactly {@code length} bytes, without holding them in memory. */
    <T> T post(String path, long length, HttpTransport.Upload body, Class<T> type) throws IOException {
        return parse(post(path, length, body, reply -> {}), type);
    }

    InputStream post(String path, long length, HttpTransport.Upload body, Consumer<HttpReply> onSuccess)
            throws IOException {
        return send(
                () -> HTTP.post(
                        URI.create(base + path),
                        headers(Map.of("Content-Type", "application/octet-stream")),
                        length,
                        body),
                onSuccess);
    }

    private InputStream getOnce(String path, Consumer<HttpReply> onSuccess) throws IOException {
        return send(() -> HTTP.get(URI.create(base + path), headers(Map.of())), onSuccess);
    }

    private Map<String, String> headers(Map<String, String> own) {
        Map<String, String> all = new HashMap<>(own);
        if (!token.isEmpty()) {
            all.put("Authorization", "Bearer " + token);
        }
        return all;
    }

    private interface Exchange {
        HttpReply run() throws IOException;
    }

    private InputStream send(Exchange exchange, Consumer<HttpReply> onSuccess) throws IOException {
        HttpReply reply;
        try {
            reply = exchange.run();
        } catch (IOException e) {
            throw unreachable(e);
        }
        hasAnswered = true;
        if (reply.isSuccess()) {
            onSuccess.accept(reply);
            return whole(
                    reply.body(),
                    WarcRecord.number(reply.header("content-length")).orElse(-1));
        }
        // The JDK drops the body of a 401 to a streamed request.
        String message = reply.status() == 401
                ? "The token is missing or wrong. Give it with --token or WARCLINE_TOKEN."
                : base + " answered with status " + reply.status() + ".";
        try (reply) {
            message = Json.MAPPER.readTree(reply.body()).path("message").asText(message);
        } catch (IOException notOurs) {
            // A proxy's error page says no more than its status does.
        }
        throw new ServerException(
                reply.status(), message, requireNonNullElse(Ints.tryParse(reply.header("retry-after")), -1));
    }

    /** The JDK notices when chunks break off, but lets a body end before its Content-Length. */
    private static InputStream whole(InputStream body, long length) {
        return new BlockInputStream() {
            private long received;

            @Override
            protected int readSome(byte[] into, int offset, int wanted) throws IOException {
                int count = body.read(into, offset, wanted);
                if (count < 0 && received < length) {
                    throw new IOException("The answer broke off after %d of %d bytes.".formatted(received, length));
                }
                received += Math.max(0, count);
                return count;
            }

            @Override
            public void close() throws IOException {
                body.close();
            }
        };
    }

    private <T> T parse(InputStream body, Class<T> type) throws IOException {
        try (body) {
            return Json.MAPPER.readValue(body, type);
        } catch (JsonProcessingException e) {
            throw new IOException(
                    base + " gave an answer that this release of Warcline cannot read. Check the URL.", e);
        }
    }

    private IOException unreachable(IOException cause) {
        String why = cause instanceof UnknownHostException ? "unknown host" : Failures.describe(cause);
        return new IOException(
                "%s does not answer (%s). Check the URL, and that the server is running.".formatted(base, why), cause);
    }
}

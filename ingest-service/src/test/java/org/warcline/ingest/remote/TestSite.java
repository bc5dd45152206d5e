package org.warcline.ingest.remote;

import static org.warcline.warc.fixture.Octs.bytes;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.RemoteSource;

/** A web server on loopback that plays a remote source. */
public final class TestSite implements AutoCloseable {
    /** The path of each request, followed by its range if it has one. */
    public final List<String> requests = new CopyOnWriteArrayList<>();

    private final Map<String, HttpHandler> handlers = new ConcurrentHashMap<>();
    private final HttpServer server;

    public TestSite() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            String range = exchange.getRequestHeaders().getFirst("Range");
            requests.add(range == null ? path : path + " " + range);
            try (exchange) {
                handlers.getOrDefault(path, absent -> reply(absent, 404, "")).handle(exchange);
            }
        });
        server.start();
    }

    public static void reply(HttpExchange exchange, int status, String body, String... headers) throws IOException {
        // On a connection that is kept, each small reply would wait for a delayed acknowledgement.
        exchange.getResponseHeaders().add("Connection", "close");
        for (int i = 0; i < headers.length; i += 2) {
            exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
        }
        exchange.sendResponseHeaders(status, body.isEmpty() ? -1 : body.length());
        exchange.getResponseBody().write(bytes(body));
    }

    /** A ResourceSync document, given the attributes of its own metadata. */
    public static String list(String attributes, Collection<String> entries) {
        return "<urlset xmlns='%s' xmlns:rs='%s'><rs:md %s/>%s</urlset>"
                .formatted(Sitemap.NAMESPACE, Sitemap.RS, attributes, String.join("\n", entries));
    }

    public String entry(String path, String attributes) {
        return "<url><loc>%s</loc><rs:md %s/></url>".formatted(url(path), attributes);
    }

    /** Returns the URL. */
    public String put(String path, String body, String... headers) {
        return on(path, exchange -> reply(exchange, 200, body, headers));
    }

    public String on(String path, HttpHandler handler) {
        handlers.put(path, handler);
        return url(path);
    }

    public String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    public SourceReader reader() throws IOException {
        return new SourceReader(new RemoteSource(url(""), null, null).fetcher(false, false));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

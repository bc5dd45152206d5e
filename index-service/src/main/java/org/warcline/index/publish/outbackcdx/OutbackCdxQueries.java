package org.warcline.index.publish.outbackcdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpReply;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.warc.url.UrlKey;
import org.warcline.warc.url.UrlPattern;

/** Reads the lines that one collection of an OutbackCDX has, whoever has put them there. */
record OutbackCdxQueries(HttpFetcher http, String url) {
    private static final String METHOD = "__wb_method=";

    interface LineVisitor {
        void visit(OutbackCdxLine line) throws IOException;
    }

    void matching(String pattern, LineVisitor visitor) throws IOException {
        // It takes a lone * for the start of a URL with no host.
        ask(pattern.equals("*") ? "matchType=range&urlkey=%21" : "url=" + encode(pattern), visitor);
    }

    /** Those that a capture may have there. */
    void linesOf(StoredRecord record, LineVisitor visitor) throws IOException {
        String exactUrl = new Memento(record, 1).url();
        if (requireNonNull(record.capture()).key().contains(METHOD)) {
            withPosts(exactUrl, visitor);
        } else {
            ask("matchType=exact&url=" + encode(exactUrl), visitor);
        }
    }

    /** Those in the scope of a takedown, or in a part of it. */
    void covered(Takedown takedown, Scope scope, LineVisitor visitor) throws IOException {
        // OutbackCDX does not take a folder's own page for one below it, as we do.
        String asked = scope.pattern().kind() == UrlPattern.Kind.DOMAIN
                ? takedown.url().replaceFirst("^[^*]*(\\*[^/]*).*", "$1")
                : takedown.url().replaceFirst("/\\*$", "*");
        LineVisitor ifCovered = line -> {
            // Only a line's key has the parameters of a POST.
            if (scope.covers(UrlKey.of(line.url()), line.timestamp())
                    || (line.urlKey().contains(METHOD) && scope.covers(line.urlKey(), line.timestamp()))) {
                visitor.visit(line);
            }
        };
        if (scope.pattern().kind() == UrlPattern.Kind.EXACT) {
            withPosts(asked, ifCovered);
        } else {
            matching(asked, ifCovered);
        }
    }

    /**
     * One URL with the answers to POST and PUT. It files those under keys such as
     * {@code org,example)/x?__wb_method=post&a=1}, which an exact query does not match.
     */
    private void withPosts(String exactUrl, LineVisitor visitor) throws IOException {
        String key = ask("matchType=exact&url=" + encode(exactUrl), visitor);
        // Its own key is the better one, as it may canonicalize otherwise. The parameters are sorted, so only the path
        // is sure.
        String path = (key.isEmpty() ? UrlKey.of(exactUrl) : key).replaceFirst("\\?.*", "");
        ask(
                "matchType=prefix&urlkey=" + encode(path + "?") + "&filter=" + encode("urlkey:.*" + METHOD + ".*"),
                visitor);
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, UTF_8);
    }

    /** Returns the URL key that it has looked for, or an empty text if it does not say. */
    private String ask(String query, LineVisitor visitor) throws IOException {
        try (HttpReply reply = http.get(URI.create(url + "?" + query), Map.of());
                BufferedReader lines = new BufferedReader(new InputStreamReader(reply.body(), UTF_8))) {
            for (String line; (line = lines.readLine()) != null; ) {
                if (line.startsWith("warning: output may be incomplete")) {
                    throw new IOException(url + " broke off its answer. See its log");
                }
                OutbackCdxLine parsed = OutbackCdxLine.parse(line);
                if (parsed.hasAllFields()) {
                    visitor.visit(parsed);
                }
            }
            return reply.header("outbackcdx-urlkey");
        } catch (HttpFetcher.GoneException noSuchCollection) {
            // It has had no line yet.
            return "";
        } catch (IOException e) {
            throw new LogListener.TargetException(e);
        }
    }
}

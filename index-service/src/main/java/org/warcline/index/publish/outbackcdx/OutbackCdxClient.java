package org.warcline.index.publish.outbackcdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.warcline.api.http.AllowedUrls;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpReply;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.warc.url.UrlKey;

/** Adds and deletes lines in one collection of an OutbackCDX server. It sends them in batches, deletions first. */
final class OutbackCdxClient {
    private static final int BATCH = 1 << 20;
    private static final String METHOD = "__wb_method=";

    /** It may hold the lines of other archives too. Ours are known by their files' names. */
    private static final Pattern OWN_FILE_NAME =
            Pattern.compile("([\\w-]*[0-9a-f]{24}-\\d+|whole-[0-9a-f]{64}-\\d+)\\.warc\\.gz");

    private final HttpFetcher http;
    private final String url;
    private final StringBuilder deleted = new StringBuilder();
    private final StringBuilder added = new StringBuilder();

    OutbackCdxClient(URI target, String token, String collection) {
        AllowedUrls own = new AllowedUrls(List.of(AllowedUrls.origin(target)), "index.feed.url");
        this.http =
                new HttpFetcher(own, own, "", token.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + token));
        this.url = target + "/" + collection;
    }

    void add(String line) throws IOException {
        if (added.append(line).append('\n').length() + deleted.length() > BATCH) {
            flush();
        }
    }

    /**
     * Asks it for the lines of a URL pattern, and deletes those of ours that are unwanted. The test is given a line's
     * fields.
     */
    void delete(String pattern, Predicate<String[]> unwanted) throws IOException {
        // It takes a lone * for the start of a URL with no host.
        deleteMatching(pattern.equals("*") ? "matchType=range&urlkey=%21" : "url=" + encode(pattern), unwanted);
    }

    /**
     * The same for one URL with the answers to POST and PUT. It files those under keys such as {@code
     * org,example)/x?__wb_method=post&a=1}, which an exact query does not match.
     */
    void deleteWithPosts(String exactUrl, Predicate<String[]> unwanted) throws IOException {
        String key = deleteMatching("matchType=exact&url=" + encode(exactUrl), unwanted);
        // Its own key is the better one, as it may canonicalize otherwise. The parameters are sorted, so only the path
        // is sure.
        String path = (key.isEmpty() ? UrlKey.of(exactUrl) : key).replaceFirst("\\?.*", "");
        deleteMatching(
                "matchType=prefix&urlkey=" + encode(path + "?") + "&filter=" + encode("urlkey:.*" + METHOD + ".*"),
                unwanted);
    }

    /** The same for the lines that a capture may have there. */
    void deleteLinesOf(StoredRecord record, Predicate<String[]> unwanted) throws IOException {
        String exactUrl = new Memento(record, 1).url();
        if (isPostKey(requireNonNull(record.capture()).key())) {
            deleteWithPosts(exactUrl, unwanted);
        } else {
            deleteMatching("matchType=exact&url=" + encode(exactUrl), unwanted);
        }
    }

    static boolean isPostKey(String urlKey) {
        return urlKey.contains(METHOD);
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, UTF_8);
    }

    /** Returns the URL key that it has looked for, or an empty text if it does not say. */
    private String deleteMatching(String query, Predicate<String[]> unwanted) throws IOException {
        try (HttpReply reply = http.get(URI.create(url + "?" + query), Map.of());
                BufferedReader lines = new BufferedReader(new InputStreamReader(reply.body(), UTF_8))) {
            for (String line; (line = lines.readLine()) != null; ) {
                if (line.startsWith("warning: output may be incomplete")) {
                    throw new IOException(url + " broke off its answer. See its log");
                }
                String[] fields = line.split(" ");
                if (fields.length >= 11
                        && OWN_FILE_NAME.matcher(fields[10]).matches()
                        && unwanted.test(fields)
                        && deleted.append(line).append('\n').length() > BATCH) {
                    flush();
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

    void flush() throws IOException {
        post("/delete", deleted);
        // One line that it cannot read, such as one with an invalid URL, would otherwise stop the feed for good.
        post("?badLines=skip", added);
    }

    private void post(String path, StringBuilder lines) throws IOException {
        if (lines.isEmpty()) {
            return;
        }
        try (HttpReply reply = http.send(
                URI.create(url + path),
                Map.of("Content-Type", "text/plain"),
                lines.toString().getBytes(UTF_8))) {
            if (!reply.isSuccess()) {
                throw HttpFetcher.failure(reply.url(), reply.status());
            }
            lines.setLength(0);
        } catch (IOException e) {
            throw new LogListener.TargetException(e);
        }
    }
}

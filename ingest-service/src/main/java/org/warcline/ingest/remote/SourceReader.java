package org.warcline.ingest.remote;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpReply;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.link.Link;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.resourcesync.SitemapReader;
import org.warcline.archive.json.Json;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.framing.RefusedException;

/** Reads the documents of a ResourceSync or WASAPI source. */
public record SourceReader(HttpFetcher fetcher) {
    /** @param url where the redirects ended */
    @SuppressWarnings("ArrayRecordComponent") // It is only passed on, and never compared.
    public record Document(URI url, byte[] body, List<Link> links) {
        boolean isJson() {
            try (JsonParser parser = Json.MAPPER.createParser(body)) {
                return parser.nextToken() == JsonToken.START_OBJECT;
            } catch (IOException notJson) {
                return false;
            }
        }

        boolean isSitemap() {
            return new String(body, 0, Math.min(body.length, 4096), ISO_8859_1)
                    .replace("\0", "")
                    .matches("(?s).*<(\\w+:)?(urlset|sitemapindex)\\b.*");
        }

        Sitemap sitemap() throws IOException {
            return SitemapReader.read(body, url.toString());
        }
    }

    public interface Visitor {
        void visit(Sitemap list) throws IOException;
    }

    public static URI uri(String url) throws RefusedException {
        return HttpUrl.of(url)
                .orElseThrow(() -> new RefusedException(
                        HttpUrl.shown(url) + " is no HTTP or HTTPS URL, so it cannot be fetched."));
    }

    /** Sitemaps may be gzipped. */
    public Document read(String url) throws IOException {
        try (HttpReply reply = fetcher.get(uri(url), Map.of())) {
            byte[] body = bounded(reply.body(), url);
            body = Bytes.of(body).holds(0, GzipDecoder.MAGIC)
                    ? bounded(new GZIPInputStream(new ByteArrayInputStream(body)), url)
                    : body;
            return new Document(
                    reply.url(),
                    body,
                    Link.parse(reply.header("link"), reply.url().toString()));
        }
    }

    private static byte[] bounded(InputStream in, String url) throws IOException {
        byte[] body = in.readNBytes(SitemapReader.LARGEST + 1);
        if (body.length > SitemapReader.LARGEST) {
            throw new RefusedException(
                    HttpUrl.shown(url) + " is larger than the limit of 50 MB for a list. Check the URL.");
        }
        return body;
    }

    public Sitemap sitemap(String url) throws IOException {
        return read(url).sitemap();
    }

    /** Visits a list, or each of an index that was not closed before a time. */
    public void visitLists(Sitemap top, Instant since, Visitor visitor) throws IOException {
        if (!top.isIndex()) {
            visitor.visit(top);
            return;
        }
        for (Sitemap.Entry part : top.entries()) {
            if (!Sitemap.time(part.md(), "until").orElse(Instant.MAX).isBefore(since)) {
                Sitemap list = sitemap(part.loc());
                if (list.isIndex()) {
                    throw new RefusedException(HttpUrl.shown(part.loc())
                            + " is an index within an index, which the standard forbids. Tell the source's operator.");
                }
                visitor.visit(list);
            }
        }
    }
}

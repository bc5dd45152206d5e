package org.warcline.index.publish.outbackcdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.warcline.api.http.AllowedUrls;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpReply;
import org.warcline.archive.adopted.AdoptedFiles;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.query.CdxLine;
import org.warcline.warc.record.Octets;

/** Adds and deletes lines in one collection of an OutbackCDX server. It sends them in batches, deletions first. */
final class OutbackCdxClient {
    private static final int BATCH = 1 << 20;

    private final HttpFetcher http;
    private final String url;
    private final OutbackCdxQueries queries;
    private final StringBuilder deleted = new StringBuilder();
    private final StringBuilder added = new StringBuilder();

    OutbackCdxClient(URI target, String token, String collection) {
        AllowedUrls own = new AllowedUrls(List.of(AllowedUrls.origin(target)), "index.feed.url");
        this.http =
                new HttpFetcher(own, own, "", token.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + token));
        this.url = target + "/" + collection;
        this.queries = new OutbackCdxQueries(http, url);
    }

    private void add(String line) throws IOException {
        if (added.append(line).append('\n').length() + deleted.length() > BATCH) {
            flush();
        }
    }

    /** Adds a capture's line, unless it is of an adopted file and the operator's own index of that file has one. */
    void add(CdxIndex index, StoredRecord record) throws IOException {
        AtomicBoolean isThere = new AtomicBoolean();
        if (record.file().startsWith(AdoptedFiles.MARK)) {
            String timestamp = requireNonNull(record.capture()).timestamp();
            String url = Octets.escapeBlanks(requireNonNull(record.url()));
            queries.linesOf(
                    record,
                    line -> isThere.compareAndSet(
                            false,
                            !line.isOurs()
                                    && line.timestamp().equals(timestamp)
                                    && line.url().replaceAll("^<|>$", "").equals(url)));
        }
        if (!isThere.get()) {
            add(CdxLine.of(index, record).text());
        }
    }

    OutbackCdxQueries queries() {
        return queries;
    }

    /** Deletes those of the lines which it is shown that are ours and unwanted. */
    OutbackCdxQueries.LineVisitor deleting(Predicate<OutbackCdxLine> unwanted) {
        return line -> {
            if (line.isOurs()
                    && unwanted.test(line)
                    && deleted.append(line.text()).append('\n').length() > BATCH) {
                flush();
            }
        };
    }

    void delete(String pattern, Predicate<OutbackCdxLine> unwanted) throws IOException {
        queries.matching(pattern, deleting(unwanted));
    }

    void deleteLinesOf(StoredRecord record, Predicate<OutbackCdxLine> unwanted) throws IOException {
        queries.linesOf(record, deleting(unwanted));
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

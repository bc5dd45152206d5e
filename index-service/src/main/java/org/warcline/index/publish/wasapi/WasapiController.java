package org.warcline.index.publish.wasapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.net.URLEncoder;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.publish.resourcesync.FileChangeLog;
import org.warcline.index.publish.resourcesync.FileVisibility;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.security.AccessLevel;
import org.warcline.platform.settings.Settings;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;

/** WASAPI's webdata, in Archive-It's shape. It lists the files of warcs/. */
@Controller("/wasapi/v1/webdata")
@ExecuteOn(TaskExecutors.BLOCKING)
final class WasapiController {
    private static final Set<String> KNOWN = Set.of(
            "filename",
            "filetype",
            "collection",
            "crawl",
            "crawl-time-after",
            "crawl-time-before",
            "crawl-start-after",
            "crawl-start-before",
            "page",
            "page_size",
            "format");

    /** Its clients know only these two, which the log does not have. They are computed once. */
    record Checksums(String md5, String sha1) implements Versioned {}

    private record Found(Holdings holdings, FileChangeLog.Change change) {}

    private final Archive archive;
    private final FileChangeLog changeLog;
    private final ShardProvider shards;
    private final Settings settings;

    WasapiController(Archive archive, FileChangeLog changeLog, ShardProvider shards, Settings settings) {
        this.archive = archive;
        this.changeLog = changeLog;
        this.shards = shards;
        this.settings = settings;
    }

    @Get
    HttpResponse<byte[]> list(HttpRequest<?> request) throws IOException {
        Parameters parameters = Parameters.of(request).only(KNOWN);
        long size = parameters.number("page_size", 1, 2000, 100);
        long page = parameters.number("page", 1, Integer.MAX_VALUE, 1);
        Predicate<FileChangeLog.Change> wanted = filter(parameters);
        List<Found> shown = new ArrayList<>();
        long count = 0;
        for (Holdings holdings : AccessLevel.of(request).collections(archive)) {
            for (FileChangeLog.Change change : parameters.all("collection").isEmpty()
                            || parameters.all("collection").contains(holdings.name())
                    ? files(holdings, request)
                    : List.<FileChangeLog.Change>of()) {
                if (wanted.test(change) && count++ / size == page - 1) {
                    shown.add(new Found(holdings, change));
                }
            }
        }
        String base = Replies.base(request, settings);
        ObjectNode answer = Json.MAPPER
                .createObjectNode()
                .put("count", count)
                .put("next", page * size < count ? url(base, parameters, page + 1) : null)
                .put("previous", page > 1 ? url(base, parameters, page - 1) : null)
                .put("request-url", url(base, parameters, page))
                .put("includes-extra", false);
        ArrayNode files = answer.putArray("files");
        for (Found found : shown) {
            describe(found, base, files.addObject());
        }
        return Replies.json(answer);
    }

    private List<FileChangeLog.Change> files(Holdings holdings, HttpRequest<?> request) throws IOException {
        FileVisibility visibility = FileVisibility.of(holdings, shards, request);
        long last = holdings.log().last();
        Set<String> removed = holdings.log().removedUpTo(last);
        List<FileChangeLog.Change> files = new ArrayList<>();
        for (long first = 1; first <= last; first += FileChangeLog.PAGE) {
            changeLog.present(holdings, first, Math.min(last, first + FileChangeLog.PAGE - 1), removed).stream()
                    .filter(change -> change.file().path().startsWith("warcs/") && visibility.includes(change))
                    .forEach(files::add);
        }
        return files;
    }

    /** No file belongs to a crawl job, so a question about one finds nothing. */
    private static Predicate<FileChangeLog.Change> filter(Parameters parameters) {
        Instant after = parameters
                .value("crawl-time-after", WarcDate::moment, "a time such as 2024-03-05")
                .orElse(Instant.MIN);
        Instant before = parameters
                .value("crawl-time-before", WarcDate::moment, "a time such as 2024-03-05")
                .orElse(Instant.MAX);
        boolean possible = Stream.of("crawl", "crawl-start-after", "crawl-start-before")
                        .allMatch(name -> parameters.all(name).isEmpty())
                && List.of(requireNonNullElse(parameters.text("filetype"), "warc")
                                .split(","))
                        .contains("warc");
        String name = parameters.text("filename");
        return change -> possible
                && (name == null || name.equals(change.file().name()))
                && !Instant.parse(change.at()).isBefore(after)
                && Instant.parse(change.at()).isBefore(before);
    }

    private static String url(String base, Parameters parameters, long page) {
        return base + "/wasapi/v1/webdata?"
                + parameters.given().keySet().stream()
                        .filter(name -> !name.equals("page"))
                        .flatMap(name -> parameters.all(name).stream()
                                .map(value -> name + "=" + URLEncoder.encode(value, UTF_8) + "&"))
                        .collect(Collectors.joining())
                + "page=" + page;
    }

    private static void describe(Found found, String base, ObjectNode json) throws IOException {
        StoredFile file = found.change.file();
        Checksums checksums = checksums(found.holdings.store(), file);
        json.put("filename", file.name())
                .put("filetype", "warc")
                .put("size", file.size())
                .put("collection", found.holdings.name())
                .put("crawl-time", found.change.at());
        json.putNull("account").putNull("crawl").putNull("crawl-start");
        json.putObject("checksums")
                .put("md5", checksums.md5)
                .put("sha1", checksums.sha1)
                .put("sha256", file.sha256());
        json.putArray("locations").add(ArchiveUrls.file(base, found.holdings.name(), file));
    }

    private static Checksums checksums(Store store, StoredFile file) throws IOException {
        String path = "local/checksums/" + file.sha256() + ".json";
        Optional<Checksums> known = Json.read(store, path, Checksums.class);
        if (known.isPresent()) {
            return known.get();
        }
        List<MessageDigest> digests = Stream.of("MD5", Digest.SHA_1, Digest.SHA_256)
                .map(Digest::start)
                .toList();
        try (RandomAccessInput input = store.open(file.path())) {
            Bytes.of(input)
                    .feed((bytes, offset, length) -> digests.forEach(digest -> digest.update(bytes, offset, length)));
        }
        if (!Digest.of(digests.get(2)).hex().equals(file.sha256())) {
            throw new IOException(file.path() + " is not what the log says. Run verify.");
        }
        Checksums computed = new Checksums(
                Digest.of(digests.get(0)).hex(), Digest.of(digests.get(1)).hex());
        store.put(path, Json.document(computed));
        return computed;
    }
}

package org.warcline.index.publish.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.warcline.archive.Archive;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.search.SearchService;
import org.warcline.platform.config.TextFiles;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.warc.compression.GzipWriter;

/** Gives a part of a collection away. */
@Controller("/api/collections/{collection}/export")
@ExecuteOn(TaskExecutors.BLOCKING)
final class ExportController {
    private static final int LARGEST_LIST = 32 << 20;

    private enum Format {
        WARC,
        WACZ
    }

    private final Archive archive;
    private final ShardProvider shards;
    private final SearchService search;

    ExportController(Archive archive, ShardProvider shards, SearchService search) {
        this.archive = archive;
        this.shards = shards;
        this.search = search;
    }

    @Get(produces = MediaType.ALL, headRoute = false)
    HttpResponse<?> get(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        return export(request, collection, List.of());
    }

    /** The body is a list of URLs and patterns, one on each line. */
    @Post(consumes = MediaType.ALL, produces = MediaType.ALL)
    HttpResponse<?> post(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        return export(request, collection, TextFiles.urls(Replies.body(request, LARGEST_LIST)));
    }

    private HttpResponse<?> export(HttpRequest<?> request, String collection, List<String> listed) throws IOException {
        Map<String, List<String>> given = new HashMap<>(Parameters.of(request).given());
        // The console's form has all its URLs in one field.
        given.computeIfPresent(
                "url",
                (name, values) -> TextFiles.urls(String.join("\n", values).getBytes(UTF_8)));
        Parameters parameters = new Parameters(given);
        boolean packed = parameters.choice("format", Format.WARC) == Format.WACZ;
        CdxIndex index = new CdxIndex(Replies.existing(archive, collection), shards);
        String name = collection + (packed ? ".wacz" : ".warc.gz");
        InputStream export = ReplyPipe.from(ReplyLimits.Kind.EXPORT, out -> {
            ExportSelection selection = new ExportSelection(index, parameters, listed, search);
            if (selection.submissions().isEmpty()) {
                throw new HttpStatusException(
                        HttpStatus.NOT_FOUND,
                        "No capture meets all those conditions. See cdx for what the collection has.");
            }
            if (packed) {
                try (WaczExporter wacz = new WaczExporter(index.holdings())) {
                    wacz.write(index, selection, out);
                }
            } else {
                try (GzipWriter members = new GzipWriter(out::write, GzipWriter.NORMAL)) {
                    new WarcExporter(index, selection, members, (capture, record, at, title, query) -> {}).write(name);
                }
            }
        });
        return Replies.stream(HttpStatus.OK, packed ? "application/wacz" : "application/warc", export, -1)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
    }
}

package org.warcline.index.files;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Head;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.http.server.types.files.StreamedFile;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.warcline.archive.Archive;
import org.warcline.archive.store.Store;
import org.warcline.service.http.Replies;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.bytes.RandomAccessInput;

/** The stored WARC files, as replay tools load records from them. */
@Controller("/files")
@ExecuteOn(TaskExecutors.BLOCKING)
final class FileController {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]{1,200}\\.warc\\.gz");
    private static final List<String> FOLDERS = List.of("warcs/", "derived/", "provenance/");

    private final Archive archive;

    FileController(Archive archive) {
        this.archive = archive;
    }

    @Get(value = "/{collection}/{name:.+}", produces = MediaType.ALL, headRoute = false)
    HttpResponse<?> get(HttpRequest<?> request, @PathVariable String collection, @PathVariable String name)
            throws IOException {
        RandomAccessInput file = open(collection, name);
        long size = file.size();
        ByteRange range = ByteRange.parse(request.getHeaders().get(HttpHeaders.RANGE), size)
                .orElse(null);
        if (range != null && range.start() == range.end()) {
            file.close();
            return Replies.problem(HttpStatus.REQUESTED_RANGE_NOT_SATISFIABLE, name + " has " + size + " bytes.")
                    .header(HttpHeaders.CONTENT_RANGE, "bytes */" + size);
        }
        Bytes part = range == null ? Bytes.of(file) : Bytes.of(file).slice(range.start(), range.end());
        MutableHttpResponse<StreamedFile> reply = Replies.stream(
                        range == null ? HttpStatus.OK : HttpStatus.PARTIAL_CONTENT,
                        "application/warc",
                        Pieces.of(part.stream(), file),
                        part.size())
                .header(HttpHeaders.ACCEPT_RANGES, "bytes");
        return range == null
                ? reply
                : reply.header(
                        HttpHeaders.CONTENT_RANGE, "bytes " + range.start() + "-" + (range.end() - 1) + "/" + size);
    }

    @Head("/{collection}/{name:.+}")
    HttpResponse<?> head(@PathVariable String collection, @PathVariable String name) throws IOException {
        try (RandomAccessInput file = open(collection, name)) {
            return HttpResponse.ok()
                    .contentType("application/warc")
                    .contentLength(file.size())
                    .header(HttpHeaders.ACCEPT_RANGES, "bytes");
        }
    }

    private RandomAccessInput open(String collection, String name) throws IOException {
        Store store = Replies.existing(archive, collection).store();
        for (String folder : FOLDERS) {
            if (NAME.matcher(name).matches() && store.exists(folder + name)) {
                return store.open(folder + name);
            }
        }
        throw new HttpStatusException(HttpStatus.NOT_FOUND, "The collection has no such file.");
    }
}

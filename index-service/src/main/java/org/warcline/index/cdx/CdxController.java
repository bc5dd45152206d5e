package org.warcline.index.cdx;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import jakarta.inject.Named;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import org.warcline.archive.Archive;
import org.warcline.index.replica.Replicas;
import org.warcline.index.store.CdxIndex;
import org.warcline.service.http.Parameters;
import org.warcline.service.http.Pipe;
import org.warcline.service.http.Replies;
import org.warcline.warc.bytes.Sink;

/** Index lines. */
@Controller
final class CdxController {
    /** A lookup that needs no more records than this is answered on the network thread, which saves half its cost. */
    private static final int FEW = 128;

    private final Archive archive;
    private final Replicas replicas;
    private final ExecutorService blocking;

    CdxController(Archive archive, Replicas replicas, @Named(TaskExecutors.BLOCKING) ExecutorService blocking) {
        this.archive = archive;
        this.replicas = replicas;
        this.blocking = blocking;
    }

    @Get(value = "/cdx/{collection}", produces = MediaType.ALL, headRoute = false)
    CompletionStage<HttpResponse<?>> query(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Parameters parameters = Parameters.of(request);
        if (parameters.text("q") != null) {
            XmlQuery query = XmlQuery.parse(parameters);
            return streamed(collection, "application/xml; charset=utf-8", query::answer);
        }
        if (parameters.text("urlkey") == null && parameters.text("digest") == null) {
            parameters.required("url");
        }
        return answer(collection, CdxQuery.parse(parameters));
    }

    /** The same, and without a URL the whole collection. */
    @Get(value = "/api/collections/{collection}/cdx", produces = MediaType.ALL, headRoute = false)
    CompletionStage<HttpResponse<?>> list(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        return answer(collection, CdxQuery.parse(Parameters.of(request)));
    }

    /** Some crawlers post a line to OutbackCDX after each fetch. */
    @Post(value = "/cdx/{collection}", consumes = MediaType.ALL)
    HttpResponse<byte[]> add(@PathVariable String collection) {
        return Replies.problem(
                        HttpStatus.METHOD_NOT_ALLOWED,
                        "The index is made from the archive alone. Submit the WARC file instead of its lines.")
                .header(HttpHeaders.ALLOW, "GET");
    }

    private CompletionStage<HttpResponse<?>> answer(String collection, CdxQuery query) throws IOException {
        if (query.isLookup() && !replicas.areSeveral()) {
            ByteArrayOutputStream lines = new ByteArrayOutputStream(512);
            try {
                if (query.answer(
                                new CdxIndex(Replies.named(archive, collection), replicas).withBudget(FEW),
                                lines::write)
                        == 0) {
                    Replies.existing(archive, collection);
                }
                return CompletableFuture.completedFuture(HttpResponse.ok(lines.toByteArray())
                        .contentType(query.output().mediaType())
                        .header("X-Content-Type-Options", "nosniff"));
            } catch (CdxIndex.OverBudgetException longer) {
                // It is asked again below.
            }
        }
        return streamed(collection, query.output().mediaType(), query::answer);
    }

    private interface Answer {
        void write(CdxIndex index, Sink out) throws IOException;
    }

    private CompletionStage<HttpResponse<?>> streamed(String collection, String mediaType, Answer answer) {
        CompletableFuture<HttpResponse<?>> reply = new CompletableFuture<>();
        blocking.execute(() -> {
            try {
                CdxIndex index = new CdxIndex(Replies.existing(archive, collection), replicas);
                reply.complete(Replies.stream(
                        HttpStatus.OK, mediaType, Pipe.from(out -> answer.write(index, out::write)), -1));
            } catch (IOException | RuntimeException e) {
                reply.completeExceptionally(e);
            }
        });
        return reply;
    }
}

package org.warcline.ingest.http;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.ServerHttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.http.server.types.files.StreamedFile;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.io.InputStream;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.restore.Restorer;
import org.warcline.events.run.Workers;
import org.warcline.ingest.announce.Announcer;
import org.warcline.ingest.custody.Reception;
import org.warcline.service.api.Submitted;
import org.warcline.service.http.Pipe;
import org.warcline.service.http.Replies;
import org.warcline.service.settings.Setting;
import org.warcline.service.settings.Settings;
import org.warcline.warc.framing.RefusedException;

/** Files go in here, and come back out. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class SubmissionController {
    private final Archive archive;
    private final Announcer announcer;
    private final Reception reception;

    SubmissionController(Archive archive, Announcer announcer, Settings settings) {
        this.archive = archive;
        this.announcer = announcer;
        this.reception = new Reception(settings.size(Setting.MAX_UNCOMPRESSED_SIZE), Workers.defaultThreads());
    }

    /** The body is the file, whatever its Content-Type says. */
    @Post(value = "/submissions", consumes = MediaType.ALL)
    HttpResponse<byte[]> submit(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.named(archive, collection);
        String name = request.getParameters().get("name");
        String derive = requireNonNullElse(request.getParameters().get("derive"), "true");
        if (name == null || !(derive.equals("true") || derive.equals("false"))) {
            throw new HttpStatusException(
                    HttpStatus.BAD_REQUEST,
                    name == null
                            ? "The parameter name is missing. Give the file's name in it."
                            : "The parameter derive must be true or false.");
        }
        Reception.Result result;
        try (InputStream content = ((ServerHttpRequest<?>) request).byteBody().toInputStream()) {
            result = reception.receive(holdings, name, derive.equals("true"), content);
        } catch (RefusedException refusal) {
            return Replies.problem(HttpStatus.UNPROCESSABLE_ENTITY, name + ": " + refusal.getMessage());
        } catch (IOException failure) {
            throw new IOException(
                    "%s: it was not accepted: %s. See that %s can be written to and has room, then submit the file again."
                            .formatted(
                                    name,
                                    Failures.describe(failure),
                                    holdings.store().describe("")),
                    failure);
        }
        Receipt receipt = Replies.receipt(holdings, result.submission().id());
        if (receipt.inCustody()) {
            announcer.announce(holdings, result.submission());
        }
        return Replies.json(result.known() ? HttpStatus.OK : HttpStatus.CREATED, new Submitted(result.known(), receipt))
                .header(
                        HttpHeaders.LOCATION,
                        request.getPath() + "/" + result.submission().id());
    }

    @Get("/submissions")
    HttpResponse<byte[]> receipts(@PathVariable String collection) throws IOException {
        return Replies.json(Replies.existing(archive, collection).receipts().all());
    }

    @Get("/submissions/{id}")
    HttpResponse<byte[]> receipt(@PathVariable String collection, @PathVariable String id) throws IOException {
        return Replies.json(Replies.receipt(Replies.existing(archive, collection), id));
    }

    @Get(value = "/restore/{id}", produces = MediaType.ALL, headRoute = false)
    HttpResponse<StreamedFile> restore(@PathVariable String collection, @PathVariable String id) throws IOException {
        Holdings holdings = Replies.existing(archive, collection);
        Accepted submission = Replies.receipt(holdings, id).accepted();
        return Replies.stream(
                HttpStatus.OK,
                MediaType.APPLICATION_OCTET_STREAM,
                Pipe.from(out -> new Restorer(holdings).write(submission, out)),
                -1);
    }
}

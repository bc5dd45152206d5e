package org.warcline.index.publish.oai;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.http.DocumentReply;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.settings.Settings;

/** Serves OAI-PMH 2.0. */
@Controller(OaiController.PATH)
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class OaiController {
    static final String PATH = "/oai";
    private static final int LARGEST_FORM = 16 << 10;

    private final OaiRepository repository;
    private final PublicUrl publicUrl;
    private final Settings settings;
    private final Clock clock;

    OaiController(OaiRepository repository, PublicUrl publicUrl, Settings settings, Clock clock) {
        this.repository = repository;
        this.publicUrl = publicUrl;
        this.settings = settings;
        this.clock = clock;
    }

    /** Gives catalogue records by OAI-PMH, in the formats oai_dc and marc21. Each collection is a set. */
    @Get
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> get(HttpRequest<?> request) throws IOException {
        return answer(request, Strings.nullToEmpty(request.getUri().getRawQuery()));
    }

    /**
     * Does the same with the arguments in a form.
     *
     * @param body the form
     */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> post(HttpRequest<?> request, @Body @Nullable InputStream body) throws IOException {
        return answer(request, new String(RequestBodies.readAtMost(body, LARGEST_FORM), UTF_8));
    }

    private HttpResponse<String> answer(HttpRequest<?> request, String form) throws IOException {
        return DocumentReply.of(
                "text/xml; charset=utf-8",
                new OaiResponder(repository, settings.oai(), publicUrl.of(request), clock.instant())
                        .answer(parameters(form)));
    }

    /** A form that cannot be decoded has no verb. */
    private static Map<String, List<String>> parameters(String form) {
        try {
            return new QueryStringDecoder(form, false).parameters();
        } catch (IllegalArgumentException malformed) {
            return Map.of();
        }
    }
}

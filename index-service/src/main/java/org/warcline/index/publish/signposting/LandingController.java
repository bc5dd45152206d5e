package org.warcline.index.publish.signposting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.api.link.Link;
import org.warcline.api.link.LinkSet;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.archive.receipt.Receipt;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.console.PageRenderer;
import org.warcline.index.publish.resourcesync.FileVisibility;
import org.warcline.platform.http.Replies;
import org.warcline.platform.security.AccessLevel;
import org.warcline.platform.settings.Settings;

/** Landing pages, with their link sets and descriptions. */
@Controller("/id")
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class LandingController {
    private static final Pattern PLACE =
            Pattern.compile("/id/[^/]+(?:/([0-9a-f]{64})(?:/(\\d{1,12}))?)?(?:/([a-z.]*))?");

    private final Archive archive;
    private final ShardProvider shards;
    private final Settings settings;

    LandingController(Archive archive, ShardProvider shards, Settings settings) {
        this.archive = archive;
        this.shards = shards;
        this.settings = settings;
    }

    @Get(uris = {"/{collection}", "/{collection}/{+rest}"})
    HttpResponse<byte[]> get(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.existing(archive, collection);
        Matcher place = PLACE.matcher(request.getPath());
        if (!place.matches()) {
            throw absent();
        }
        LandingPageBuilder landings = new LandingPageBuilder(
                holdings,
                shards,
                FileVisibility.of(holdings, shards, request),
                Replies.base(request, settings),
                Strings.nullToEmpty(settings.signposting().identifier()));
        Receipt receipt = place.group(1) == null ? null : Replies.receipt(holdings, place.group(1));
        LandingPage landing = receipt == null
                ? landings.collection()
                : place.group(2) == null
                        ? landings.submission(receipt)
                        : landings.capture(receipt, Long.parseLong(place.group(2)));
        boolean hasToken = AccessLevel.of(request) != AccessLevel.PUBLIC;
        String name = Strings.nullToEmpty(place.group(3));
        return switch (name) {
            case "" ->
                PageRenderer.render("landing", () -> Map.of("landing", landing))
                        .header(HttpHeaders.LINK, Link.header(landing.brief()));
            case "linkset" -> Replies.bytes(LinkSet.TEXT, LinkSet.text(landing.linkSet()));
            case "linkset.json" -> Replies.bytes(LinkSet.JSON, LinkSet.json(landing.linkSet()));
            default -> {
                String xml = switch (landing.descriptions().stream()
                        .filter(one -> one.fileName().equals(name))
                        .findAny()
                        .orElseThrow(LandingController::absent)) {
                    case DC -> MetadataDocuments.dublinCore(landing);
                    case PREMIS ->
                        PremisParts.of(holdings, requireNonNull(receipt), hasToken)
                                .document();
                    case METS ->
                        MetadataDocuments.mets(
                                landing,
                                landings.files(requireNonNull(receipt)),
                                PremisParts.of(holdings, receipt, hasToken));
                };
                yield Replies.bytes("application/xml", xml.getBytes(UTF_8))
                        .header(HttpHeaders.LINK, Link.header(landing.linksOfDescription()));
            }
        };
    }

    private static HttpStatusException absent() {
        return new HttpStatusException(HttpStatus.NOT_FOUND, "The collection has nothing with that identifier.");
    }
}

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
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.api.link.Link;
import org.warcline.api.link.LinkSet;
import org.warcline.archive.Holdings;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.archive.receipt.Receipt;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.index.publish.resourcesync.FileVisibility;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.DocumentReply;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.settings.Settings;

/** Serves landing pages, with their link sets and descriptions. */
@Controller("/id")
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class LandingController {

    private static final Pattern PLACE =
            Pattern.compile("/id/[^/]+(?:/([0-9a-f]{64})(?:/(\\d{1,12}))?)?(?:/([a-z.]*))?");

    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final Catalog catalog;
    private final HiddenCaptureCache hiddenCaptures;
    private final PublicUrl publicUrl;
    private final Settings settings;

    LandingController(
            CollectionLookup collections,
            ShardProvider shards,
            Catalog catalog,
            HiddenCaptureCache hiddenCaptures,
            PublicUrl publicUrl,
            Settings settings) {
        this.collections = collections;
        this.shards = shards;
        this.catalog = catalog;
        this.hiddenCaptures = hiddenCaptures;
        this.publicUrl = publicUrl;
        this.settings = settings;
    }

    /** Gives the landing page of a collection. */
    @Get("/{collection}")
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> collection(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        return get(request, collection);
    }

    /**
     * Gives the landing page of a submission or a capture, or a document that belongs to a landing page.
     *
     * @param rest SUBMISSION or SUBMISSION/NUMBER, and then perhaps linkset, linkset.json, dc.xml, premis.xml or mets.xml
     */
    @Get("/{collection}/{rest:.+}")
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> part(HttpRequest<?> request, @PathVariable String collection, @PathVariable String rest)
            throws IOException {
        return get(request, collection);
    }

    private HttpResponse<String> get(HttpRequest<?> request, String collection) throws IOException {
        Holdings holdings = collections.existing(collection);
        Matcher place = PLACE.matcher(request.getPath());
        if (!place.matches()) {
            throw absent();
        }
        LandingPageBuilder landings = new LandingPageBuilder(
                holdings,
                shards,
                catalog.of(holdings),
                publicUrl.of(request),
                settings.signposting().identifier());
        Receipt receipt = place.group(1) == null ? null : ReceiptLookup.require(holdings, place.group(1));
        String name = Strings.nullToEmpty(place.group(3));
        LandingPage landing = receipt == null
                ? landings.collection(name.startsWith("linkset") ? Long.MAX_VALUE : LandingPage.SHOWN_ITEMS)
                : place.group(2) == null
                        ? landings.submission(
                                receipt,
                                landings.files(
                                        receipt,
                                        FileVisibility.of(holdings, hiddenCaptures, catalog, Caller.of(request))))
                        : landings.capture(receipt, Long.parseLong(place.group(2)));
        boolean readsLog = Caller.of(request).may(Rights.READ_LOG, holdings);

        return switch (name) {
            case "" ->
                PageRenderer.render("landing", () -> Map.of("landing", landing))
                        .header(HttpHeaders.LINK, Link.header(landing.headLinks()));
            case "linkset" -> DocumentReply.of(LinkSet.TEXT, new String(LinkSet.text(landing.linkSet()), UTF_8));
            case "linkset.json" -> DocumentReply.of(LinkSet.JSON, new String(LinkSet.json(landing.linkSet()), UTF_8));
            default -> {
                String xml = switch (landing.descriptions().stream()
                        .filter(one -> one.fileName().equals(name))
                        .findAny()
                        .orElseThrow(LandingController::absent)) {
                    case DC -> MetadataDocuments.dublinCore(landing);
                    case PREMIS ->
                        PremisParts.of(holdings, requireNonNull(receipt), readsLog)
                                .document();
                    case METS ->
                        MetadataDocuments.mets(
                                landing,
                                landings.files(
                                        requireNonNull(receipt),
                                        FileVisibility.of(holdings, hiddenCaptures, catalog, Caller.of(request))),
                                file -> ArchiveUrls.file(landing.base(), collection, file),
                                PremisParts.of(holdings, receipt, readsLog));
                };
                yield DocumentReply.of("application/xml", xml)
                        .header(HttpHeaders.LINK, Link.header(landing.linksOfDescription()));
            }
        };
    }

    private static HttpStatusException absent() {
        return new HttpStatusException(HttpStatus.NOT_FOUND, "The collection has nothing with that identifier.");
    }
}

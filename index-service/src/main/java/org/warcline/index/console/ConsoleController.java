package org.warcline.index.console;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Status;
import org.warcline.index.catalog.StatusService;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.search.SearchQuery;
import org.warcline.index.search.SearchService;
import org.warcline.platform.http.CollectionInfo;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.security.AccessLevel;
import org.warcline.warc.finding.Finding;

/** The console's pages. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class ConsoleController {
    private static final int SUBMISSIONS_A_PAGE = 25;

    private final Archive archive;
    private final ShardProvider shards;
    private final StatusService statusService;
    private final SearchService search;

    ConsoleController(Archive archive, ShardProvider shards, StatusService statusService, SearchService search) {
        this.archive = archive;
        this.shards = shards;
        this.statusService = statusService;
        this.search = search;
    }

    @Get("/")
    HttpResponse<byte[]> home(HttpRequest<?> request) {
        AccessLevel clearance = AccessLevel.of(request);
        if (clearance == AccessLevel.PUBLIC) {
            return PageRenderer.render("welcome", () -> Map.of("collections", CollectionInfo.all(archive, clearance)));
        }
        return PageRenderer.render("home", () -> {
            Map<CollectionInfo, Status> collections = new LinkedHashMap<>();
            List<Receipt> receipts = new ArrayList<>();
            long indexed = 0;
            for (Holdings holdings : clearance.collections(archive)) {
                Status status = Status.of(holdings);
                collections.put(CollectionInfo.of(holdings, clearance), status);
                receipts.addAll(status.submissions());
                indexed += statusService.countIndexed(holdings, status.submissions());
            }
            return Map.of(
                    "collections",
                    collections,
                    "stages",
                    ServiceProgress.of(receipts, statusService.lag(archive.collections()), indexed));
        });
    }

    /** It needs a token, so a browser asks for one. */
    @Get("/login")
    HttpResponse<byte[]> login() {
        return HttpResponse.seeOther(URI.create("/"));
    }

    @Get("/console/{collection}")
    HttpResponse<byte[]> collection(HttpRequest<?> request, @PathVariable String collection) {
        return PageRenderer.render("collection", () -> {
            Holdings holdings = Replies.openOrClosed(archive, collection);
            Status status = Status.of(holdings);
            List<List<Receipt>> pages = Lists.partition(Lists.reverse(status.submissions()), SUBMISSIONS_A_PAGE);
            int page = (int) Parameters.of(request).number("page", 1, Math.max(1, pages.size()), 1);
            return Map.of(
                    "listed",
                    CollectionInfo.of(holdings, AccessLevel.of(request)),
                    "status",
                    status,
                    "growth",
                    GrowthChart.of(status.submissions()),
                    "stages",
                    ServiceProgress.of(
                            status.submissions(),
                            statusService.lag(List.of(holdings)),
                            statusService.countIndexed(holdings, status.submissions())),
                    "shown",
                    pages.isEmpty() ? List.of() : pages.get(page - 1),
                    "page",
                    page,
                    "pages",
                    pages.size());
        });
    }

    @Get("/console/{collection}/submissions/{id}")
    HttpResponse<byte[]> submission(HttpRequest<?> request, @PathVariable String collection, @PathVariable String id) {
        return PageRenderer.render("submission", () -> {
            Holdings holdings = Replies.existing(archive, collection);
            Receipt receipt = Replies.receipt(holdings, id);
            List<Finding> findings =
                    new ArrayList<>(receipt.accepted().findings().listed());
            statusService.links(holdings, receipt).ifPresent(wanting -> findings.addAll(wanting.listed()));
            return Map.of(
                    "collection",
                    collection,
                    "receipt",
                    receipt,
                    "findings",
                    findings,
                    "events",
                    CapturePage.eventsOf(holdings, receipt, AccessLevel.of(request)),
                    "annotations",
                    new Annotations(holdings)
                            .all().stream()
                                    .filter(one -> one.about().equals(About.submission(receipt.accepted())))
                                    .toList());
        });
    }

    @Get("/console/{collection}/submissions/{id}/records/{ordinal}")
    HttpResponse<byte[]> capture(
            HttpRequest<?> request,
            @PathVariable String collection,
            @PathVariable String id,
            @PathVariable long ordinal) {
        return PageRenderer.render("capture", () -> {
            Holdings holdings = Replies.existing(archive, collection);
            return Map.of(
                    "story",
                    CapturePage.of(
                            new CdxIndex(holdings, shards),
                            Replies.receipt(holdings, id),
                            ordinal,
                            AccessLevel.of(request)));
        });
    }

    @Get("/console/{collection}/timeline")
    HttpResponse<byte[]> timeline(HttpRequest<?> request, @PathVariable String collection) {
        return PageRenderer.render("timeline", () -> {
            Parameters parameters = Parameters.of(request);
            String url = requireNonNullElse(parameters.text("url"), "*").strip();
            TimestampRange period = TimestampRange.of(parameters);
            return Map.of(
                    "collection",
                    collection,
                    "url",
                    url,
                    "period",
                    period,
                    "timeline",
                    TimelinePage.of(
                            new CdxIndex(Replies.existing(archive, collection), shards),
                            url,
                            period,
                            parameters.text("position")));
        });
    }

    @Get("/search")
    HttpResponse<byte[]> search(HttpRequest<?> request) {
        return PageRenderer.render("search", () -> {
            Parameters parameters = Parameters.of(request);
            Map<String, Object> model = new HashMap<>(Map.of(
                    "form",
                    new SearchForm(parameters),
                    "collections",
                    AccessLevel.of(request).collections(archive).stream()
                            .map(Holdings::name)
                            .toList()));
            try {
                if (parameters.text("q") != null) {
                    model.put("results", search.find(SearchQuery.parse(parameters), AccessLevel.of(request)));
                }
            } catch (HttpStatusException e) {
                model.put("problem", String.valueOf(e.getMessage()));
            }
            return model;
        });
    }
}

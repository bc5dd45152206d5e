package org.warcline.index.console;

import com.google.common.collect.Lists;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Error;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Status;
import org.warcline.index.catalog.StatusService;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.search.SearchParameters;
import org.warcline.index.search.SearchQuery;
import org.warcline.index.search.SearchService;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.http.CollectionListing;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.security.AccessLevel;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.security.Roles;
import org.warcline.warc.finding.Finding;

/** Serves the console's pages. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class ConsoleController {

    private static final int SUBMISSIONS_A_PAGE = 25;

    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final StatusService statusService;
    private final SearchService search;

    ConsoleController(
            CollectionLookup collections, ShardProvider shards, StatusService statusService, SearchService search) {
        this.collections = collections;
        this.shards = shards;
        this.statusService = statusService;
        this.search = search;
    }

    /** The console's first page. */
    @Get("/")
    @Secured(Roles.READER)
    @OpenIfPublic
    HttpResponse<String> home(HttpRequest<?> request) {
        AccessLevel accessLevel = AccessLevel.of(request);
        if (accessLevel == AccessLevel.PUBLIC) {
            return PageRenderer.render(
                    "welcome", () -> Map.of("collections", CollectionListing.all(collections.archive(), accessLevel)));
        }
        return PageRenderer.render("home", () -> {
            Map<CollectionInfo, Status> statuses = new LinkedHashMap<>();
            List<Receipt> receipts = new ArrayList<>();
            long indexed = 0;
            for (Holdings holdings : accessLevel.collections(collections.archive())) {
                Status status = Status.of(holdings);
                statuses.put(CollectionListing.of(holdings, accessLevel), status);
                receipts.addAll(status.submissions());
                indexed += statusService.countIndexed(holdings, status.submissions());
            }
            return Map.of(
                    "collections",
                    statuses,
                    "stages",
                    ServiceProgress.of(
                            receipts, statusService.lag(collections.archive().collections()), indexed));
        });
    }

    /** Makes a browser ask for a token, and then leads to the first page. */
    @Get("/login")
    @Secured(Roles.READER)
    @ApiResponse(responseCode = "303")
    HttpResponse<Void> login() {
        return HttpResponse.seeOther(URI.create("/"));
    }

    /** The page of a collection, with a page of its submissions. */
    @Get("/console/{collection}")
    @Secured(Roles.READER)
    HttpResponse<String> collection(
            HttpRequest<?> request, @PathVariable String collection, @QueryValue(defaultValue = "1") int page) {
        return PageRenderer.render("collection", () -> {
            Holdings holdings = collections.openOrClosed(collection);
            Status status = Status.of(holdings);
            List<List<Receipt>> pages = Lists.partition(Lists.reverse(status.submissions()), SUBMISSIONS_A_PAGE);
            ParameterParser.requireWithin("page", (long) page, 1, Math.max(1, pages.size()));
            return Map.of(
                    "listed",
                    CollectionListing.of(holdings, AccessLevel.of(request)),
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

    /** The page of a submission. */
    @Get("/console/{collection}/submissions/{id}")
    @Secured(Roles.READER)
    HttpResponse<String> submission(HttpRequest<?> request, @PathVariable String collection, @PathVariable String id) {
        return PageRenderer.render("submission", () -> {
            Holdings holdings = collections.existing(collection);
            Receipt receipt = ReceiptLookup.require(holdings, id);
            List<Finding> findings =
                    new ArrayList<>(receipt.accepted().findings().listed());
            statusService.links(holdings, receipt).ifPresent(broken -> findings.addAll(broken.listed()));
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

    /** The page of a capture. */
    @Get("/console/{collection}/submissions/{id}/records/{ordinal}")
    @Secured(Roles.READER)
    @OpenIfPublic
    HttpResponse<String> capture(
            HttpRequest<?> request,
            @PathVariable String collection,
            @PathVariable String id,
            @PathVariable long ordinal) {
        return PageRenderer.render("capture", () -> {
            Holdings holdings = collections.existing(collection);
            return Map.of(
                    "page",
                    CapturePage.of(
                            new CdxIndex(holdings, shards),
                            ReceiptLookup.require(holdings, id),
                            ordinal,
                            AccessLevel.of(request)));
        });
    }

    /**
     * The page that lists captures by URL and time.
     *
     * @param url a URL, or a pattern with a star
     * @param position where the page begins, as the page before it gives it
     */
    @Get("/console/{collection}/timeline")
    @Secured(Roles.READER)
    @OpenIfPublic
    HttpResponse<String> timeline(
            @PathVariable String collection,
            @QueryValue(defaultValue = "*") String url,
            @QueryValue @Nullable String from,
            @QueryValue @Nullable String to,
            @QueryValue @Nullable String position) {
        TimestampRange period = TimestampRange.parse(from, to);
        return PageRenderer.render(
                "timeline",
                () -> Map.of(
                        "collection",
                        collection,
                        "url",
                        url.strip(),
                        "period",
                        period,
                        "timeline",
                        TimelinePage.of(
                                new CdxIndex(collections.existing(collection), shards),
                                url.strip(),
                                period,
                                position)));
    }

    /** The search page. */
    @Get("/search")
    @Secured(Roles.READER)
    @OpenIfPublic
    HttpResponse<String> search(HttpRequest<?> request, @RequestBean SearchParameters parameters) {
        AccessLevel level = AccessLevel.of(request);
        return PageRenderer.render("search", () -> {
            Map<String, Object> model = new HashMap<>(Map.of(
                    "form",
                    new SearchForm(parameters),
                    "collections",
                    level.collections(collections.archive()).stream()
                            .map(Holdings::name)
                            .toList()));
            try {
                if (parameters.q() != null) {
                    UnknownParameters.refuse(request, SearchParameters.class);
                    model.put("results", search.find(SearchQuery.parse(parameters), level));
                }
            } catch (HttpStatusException e) {
                model.put("problem", String.valueOf(e.getMessage()));
            }
            return model;
        });
    }

    @Error
    HttpResponse<String> invalid(InvalidParameterException wrong) {
        return PageRenderer.problem(wrong.getStatus(), String.valueOf(wrong.getMessage()));
    }
}

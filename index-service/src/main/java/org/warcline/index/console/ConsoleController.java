package org.warcline.index.console;

import com.google.common.math.LongMath;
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
import java.math.RoundingMode;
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
import org.warcline.archive.receipt.Receipt;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.DiskUsageEstimator;
import org.warcline.index.catalog.StatusService;
import org.warcline.index.catalog.store.CollectionSummary;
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
    private final Catalog catalog;
    private final DiskUsageEstimator usages;

    ConsoleController(
            CollectionLookup collections,
            ShardProvider shards,
            StatusService statusService,
            SearchService search,
            Catalog catalog,
            DiskUsageEstimator usages) {
        this.usages = usages;
        this.catalog = catalog;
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
            Map<CollectionInfo, CollectionOverview> overviews = new LinkedHashMap<>();
            List<Holdings> shown = accessLevel.collections(collections.archive());
            long indexed = 0;
            for (Holdings holdings : shown) {
                CollectionOverview overview = CollectionOverview.of(holdings, catalog, usages);
                overviews.put(CollectionListing.of(holdings, accessLevel), overview);
                indexed += statusService.countIndexed(holdings, overview.catalog());
            }
            List<CollectionSummary> summaries =
                    overviews.values().stream().map(CollectionOverview::summary).toList();
            return Map.of(
                    "collections",
                    overviews,
                    "stages",
                    ServiceProgress.of(summaries, statusService.lag(shown), indexed));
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
            CollectionOverview overview = CollectionOverview.of(holdings, catalog, usages);
            long pages = LongMath.divide(
                    overview.summary().totals().submissions(), SUBMISSIONS_A_PAGE, RoundingMode.CEILING);
            ParameterParser.requireWithin("page", (long) page, 1, Math.max(1, pages));
            return Map.of(
                    "listed", CollectionListing.of(holdings, AccessLevel.of(request)),
                    "overview", overview,
                    "growth", GrowthChart.of(overview.catalog()),
                    "stages",
                            ServiceProgress.of(
                                    List.of(overview.summary()),
                                    statusService.lag(List.of(holdings)),
                                    statusService.countIndexed(holdings, overview.catalog())),
                    "shown",
                            overview.catalog()
                                    .latestFirst((page - 1L) * SUBMISSIONS_A_PAGE)
                                    .limit(SUBMISSIONS_A_PAGE)
                                    .toList(),
                    "page", page,
                    "pages", (int) pages);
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
                    catalog.of(holdings).annotations(id, null));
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
                            catalog,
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
        TimestampRange period = TimestampRange.parseTyped(from, to);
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
                if (parameters.isAsked()) {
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

package org.warcline.index.console.operator;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.DiskUsageEstimator;
import org.warcline.index.catalog.StatusService;
import org.warcline.index.catalog.store.CollectionSummary;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.index.console.reader.CapturePage;
import org.warcline.platform.http.CollectionListing;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.warc.finding.Finding;

/** Serves the pages of the pipeline, of a collection and of a submission. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class ConsoleController {

    private static final int SUBMISSIONS_A_PAGE = 25;

    private final CollectionLookup collections;

    private final StatusService statusService;

    private final Catalog catalog;
    private final DiskUsageEstimator usages;

    ConsoleController(
            CollectionLookup collections, StatusService statusService, Catalog catalog, DiskUsageEstimator usages) {

        this.usages = usages;
        this.catalog = catalog;
        this.collections = collections;

        this.statusService = statusService;
    }

    /** The console's first page. */
    @Get("/")
    @Secured(Rights.DESCRIBE)
    @OpenIfPublic
    HttpResponse<String> home(HttpRequest<?> request) {
        Caller caller = Caller.of(request);
        if (!caller.mayAnywhere(Rights.READ_STATUS)) {
            return PageRenderer.render(
                    "welcome",
                    () -> Map.of(
                            "collections",
                            described(collections.all(Rights.DESCRIBE), caller),
                            "deposits",
                            latestDeposits(caller)));
        }
        return PageRenderer.render("home", () -> {
            Map<CollectionInfo, CollectionOverview> overviews = new LinkedHashMap<>();
            Map<Boolean, List<Holdings>> byStatus = collections.all(Rights.DESCRIBE).stream()
                    .collect(Collectors.partitioningBy(holdings -> caller.may(Rights.READ_STATUS, holdings)));
            List<Holdings> shown = requireNonNull(byStatus.get(true));
            long indexed = 0;
            for (Holdings holdings : shown) {
                CollectionOverview overview = CollectionOverview.of(holdings, catalog, usages);
                overviews.put(CollectionListing.of(holdings, caller), overview);
                indexed += statusService.countIndexed(holdings, overview.catalog());
            }
            List<CollectionSummary> summaries =
                    overviews.values().stream().map(CollectionOverview::summary).toList();
            return Map.of(
                    "collections",
                    overviews,
                    "others",
                    described(requireNonNull(byStatus.get(false)), caller),
                    "stages",
                    ServiceProgress.of(summaries, statusService.lag(shown), indexed));
        });
    }

    /** By the names of the collections to which the caller may submit. */
    private Map<String, List<SubmissionEntry>> latestDeposits(Caller caller) throws IOException {
        Map<String, List<SubmissionEntry>> latest = new TreeMap<>();
        for (Holdings holdings : collections.all(Rights.SUBMIT)) {
            if (caller.may(Rights.SUBMIT, holdings)) {
                latest.put(
                        holdings.name(),
                        catalog.of(holdings)
                                .latestFirst(0)
                                .limit(SUBMISSIONS_A_PAGE)
                                .toList());
            }
        }
        return latest;
    }

    private static List<CollectionInfo> described(List<Holdings> all, Caller caller) throws IOException {
        List<CollectionInfo> described = new ArrayList<>();
        for (Holdings holdings : all) {
            described.add(CollectionListing.of(holdings, caller));
        }
        return described;
    }

    /** The page of a collection, with a page of its submissions. */
    @Get("/console/{collection}")
    @Secured(Rights.READ_STATUS)
    HttpResponse<String> collection(
            HttpRequest<?> request, @PathVariable String collection, @QueryValue(defaultValue = "1") int page) {
        return PageRenderer.render("collection", () -> {
            Holdings holdings = collections.openOrClosed(collection);
            CollectionOverview overview = CollectionOverview.of(holdings, catalog, usages);
            long pages = LongMath.divide(
                    overview.summary().totals().submissions(), SUBMISSIONS_A_PAGE, RoundingMode.CEILING);
            ParameterParser.requireWithin("page", (long) page, 1, Math.max(1, pages));
            return Map.of(
                    "listed", CollectionListing.of(holdings, Caller.of(request)),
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
    @Secured(Rights.READ_RECEIPTS)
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
                    CapturePage.eventsOf(holdings, receipt, Caller.of(request)),
                    "annotations",
                    Caller.of(request).reads(holdings) ? catalog.of(holdings).annotations(id, null) : List.of());
        });
    }
}

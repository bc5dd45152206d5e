package org.warcline.index.console.operator;

import static java.util.Objects.requireNonNull;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.archive.Holdings;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.DiskUsageEstimator;
import org.warcline.index.catalog.StatusService;
import org.warcline.index.catalog.store.CollectionSummary;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.platform.http.CollectionListing;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;

/** Serves the console's first page. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class HomePageController {

    private final CollectionLookup collections;

    private final StatusService statusService;

    private final Catalog catalog;
    private final DiskUsageEstimator usages;

    HomePageController(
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
                    "concerns",
                    concerns(caller),
                    "others",
                    described(requireNonNull(byStatus.get(false)), caller),
                    "stages",
                    ServiceProgress.of(summaries, statusService.lag(shown), indexed));
        });
    }

    /** Also of a collection that does not exist, because all that was sent to it has been refused. */
    private List<ConcernList> concerns(Caller caller) throws IOException {
        List<ConcernList> lists = new ArrayList<>();
        for (Holdings holdings : collections.archive().collections()) {
            if (caller.may(Rights.READ_STATUS, holdings)) {
                lists.add(ConcernList.of(
                        holdings,
                        catalog.attempt(holdings, Duration.ZERO).catalog(),
                        collections.clock().instant()));
            }
        }
        return lists.stream().filter(list -> !list.items().isEmpty()).toList();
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
                                .limit(SubmissionFilter.PAGE_SIZE)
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
}

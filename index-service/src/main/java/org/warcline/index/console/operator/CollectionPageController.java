package org.warcline.index.console.operator;

import com.google.common.base.Strings;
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
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.DiskUsageEstimator;
import org.warcline.index.catalog.StatusService;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.platform.http.CollectionListing;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** Serves the page of a collection, and its list of what needs a person. */
@Controller("/console/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class CollectionPageController {
    private final CollectionLookup collections;
    private final StatusService statusService;
    private final Catalog catalog;
    private final DiskUsageEstimator usages;
    private final BrokenReferenceCounts references;

    CollectionPageController(
            CollectionLookup collections,
            StatusService statusService,
            Catalog catalog,
            DiskUsageEstimator usages,
            BrokenReferenceCounts references) {
        this.collections = collections;
        this.statusService = statusService;
        this.catalog = catalog;
        this.usages = usages;
        this.references = references;
    }

    /**
     * The page of a collection, with a page of its submissions.
     *
     * @param name only the submissions whose names have this text
     * @param state only those in this state, or with unconverted those that have a failed conversion
     */
    @Get
    @Secured(Rights.READ_STATUS)
    HttpResponse<String> collection(
            HttpRequest<?> request,
            @PathVariable String collection,
            @QueryValue @Nullable String name,
            @QueryValue @Nullable String state,
            @QueryValue(defaultValue = "1") @Min(1) int page) {
        return PageRenderer.render("collection", () -> {
            SubmissionFilter filter =
                    new SubmissionFilter(Strings.nullToEmpty(name).strip(), Strings.nullToEmpty(state), page);
            return Map.of("page", page(collections.openOrClosed(collection), filter, Caller.of(request)));
        });
    }

    private CollectionPage page(Holdings holdings, SubmissionFilter filter, Caller caller) throws IOException {
        CollectionOverview overview = CollectionOverview.of(holdings, catalog, usages);
        CollectionCatalog listed = overview.catalog();
        ConcernList concerns =
                ConcernList.of(holdings, listed, collections.clock().instant());
        long indexed = statusService.countIndexed(holdings, listed);
        long broken = listed.latestFirst(0)
                .limit(CollectionPage.CHECKED)
                .mapToLong(entry -> references.of(holdings, entry, indexed).orElse(0))
                .sum();
        List<SubmissionEntry> found = filter.apply(listed);
        return new CollectionPage(
                CollectionListing.of(holdings, caller),
                overview,
                concerns,
                GrowthChart.of(listed),
                ServiceProgress.of(List.of(overview.summary()), statusService.lag(List.of(holdings)), indexed),
                overview.summary().totals().warnings() + broken,
                filter,
                found.stream()
                        .limit(SubmissionFilter.PAGE_SIZE)
                        .map(entry -> new SubmissionRow(
                                entry, references.of(holdings, entry, indexed), concerns.of(entry.id())))
                        .toList(),
                found.size() > SubmissionFilter.PAGE_SIZE);
    }

    /** The page that lists what needs a person. The collection need not exist, since all that was sent to it may have been refused. */
    @Get("/attention")
    @Secured(Rights.READ_STATUS)
    HttpResponse<String> attention(@PathVariable String collection) {
        return PageRenderer.render("attention", () -> {
            Holdings holdings = collections.named(collection);
            return Map.of(
                    "concerns",
                            ConcernList.of(
                                    holdings,
                                    catalog.of(holdings),
                                    collections.clock().instant()),
                    "exists", holdings.exists());
        });
    }
}

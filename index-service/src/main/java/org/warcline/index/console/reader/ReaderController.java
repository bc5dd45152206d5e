package org.warcline.index.console.reader;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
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
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.archive.Holdings;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.LiveCaptures;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.console.page.FieldError;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.index.console.page.TemplateFormat;
import org.warcline.index.replay.BlockedViews;
import org.warcline.index.search.SearchParameters;
import org.warcline.index.search.SearchQuery;
import org.warcline.index.search.SearchService;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.warc.url.TypedUrl;
import org.warcline.warc.url.UrlKey;

/** Serves the search page, the timeline, the page of a capture, and the comparison of two. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class ReaderController {
    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final LiveCaptures live;
    private final SearchService search;
    private final Catalog catalog;
    private final BlockedViews views;

    ReaderController(
            CollectionLookup collections,
            ShardProvider shards,
            LiveCaptures live,
            SearchService search,
            Catalog catalog,
            BlockedViews views) {
        this.collections = collections;
        this.shards = shards;
        this.live = live;
        this.search = search;
        this.catalog = catalog;
        this.views = views;
    }

    /**
     * The page of a capture.
     *
     * @param blocked whether a curator asks for it even if it is blocked. It goes into the audit trail
     */
    @Get("/console/{collection}/submissions/{id}/records/{ordinal}")
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> capture(
            HttpRequest<?> request,
            @PathVariable String collection,
            @PathVariable String id,
            @PathVariable long ordinal,
            @QueryValue(defaultValue = "false") boolean blocked) {
        return PageRenderer.render("capture", () -> {
            Holdings holdings = views.open(request, collection, blocked);
            return Map.of(
                    "blocked",
                    blocked,
                    "page",
                    CapturePage.of(
                            new CdxIndex(holdings, shards),
                            catalog,
                            ReceiptLookup.require(holdings, id),
                            ordinal,
                            Caller.of(request)));
        });
    }

    /**
     * The page that lists captures by URL and time.
     *
     * @param url a URL, or a pattern with a star
     * @param position where the page begins, as the page before it gives it
     * @param blocked whether a curator asks for blocked captures too. It goes into the audit trail
     */
    @Get("/console/{collection}/timeline")
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> timeline(
            HttpRequest<?> request,
            @PathVariable String collection,
            @QueryValue(defaultValue = "*") String url,
            @QueryValue @Nullable String from,
            @QueryValue @Nullable String to,
            @QueryValue @Nullable String position,
            @QueryValue(defaultValue = "false") boolean blocked) {
        TimelineForm form = new TimelineForm(
                collection,
                url.strip(),
                Strings.nullToEmpty(from).strip(),
                Strings.nullToEmpty(to).strip(),
                blocked);
        return PageRenderer.render("timeline", () -> {
            CdxIndex index = live.indexOf(views.open(request, collection, blocked));
            try {
                return Map.of(
                        "form",
                        form,
                        "timeline",
                        TimelinePage.of(
                                index, form.url(), TimestampRange.parseTyped(form.from(), form.to()), position));
            } catch (InvalidParameterException wrong) {
                return Map.of("form", form, PageRenderer.FIELD_ERROR, FieldError.of(wrong));
            }
        });
    }

    /**
     * The page that compares the texts of two captures of one URL.
     *
     * @param first the timestamp of one capture; by default that of the last but one
     * @param second the timestamp of the other; by default that of the last
     */
    @Get("/console/{collection}/compare")
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> compare(
            @PathVariable String collection,
            @QueryValue String url,
            @QueryValue @Nullable String first,
            @QueryValue @Nullable String second) {
        return PageRenderer.render(
                "compare",
                () -> Map.of(
                        "page",
                        ComparisonPage.of(
                                new CdxIndex(collections.existing(collection), shards),
                                TypedUrl.complete(url.strip()),
                                first,
                                second)));
    }

    /** The search page. */
    @Get("/search")
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> search(HttpRequest<?> request, @RequestBean SearchParameters parameters) {

        return PageRenderer.render("search", () -> {
            Map<String, Object> model = new HashMap<>(Map.of(
                    "form",
                    new SearchForm(parameters),
                    "collections",
                    collections.all(Rights.READ).stream().map(Holdings::name).toList()));
            try {
                if (parameters.isAsked()) {
                    UnknownParameters.refuse(request, SearchParameters.class);
                    SearchService.Results results = search.find(SearchQuery.parse(parameters), Caller.of(request));
                    model.put("results", results);
                    model.put("viewPaths", viewPaths(results));
                }
            } catch (InvalidParameterException wrong) {
                boolean isOfField = SearchForm.FIELDS.contains(wrong.parameter());
                model.put(
                        isOfField ? PageRenderer.FIELD_ERROR : "problem",
                        isOfField ? FieldError.of(wrong) : String.valueOf(wrong.getMessage()));
            } catch (HttpStatusException e) {
                model.put("problem", String.valueOf(e.getMessage()));
            }
            return model;
        });
    }

    /** By the paths of the captures' own pages. The answer to a POST has none, since its URL alone does not lead to it. */
    private Map<String, String> viewPaths(SearchService.Results results) throws IOException {
        Map<String, String> paths = new HashMap<>();
        for (SearchService.Hit hit : results.hits()) {
            MementoFinder finder = new MementoFinder(new CdxIndex(collections.existing(hit.collection()), shards));
            for (SearchService.Shown shown : Iterables.limit(hit.captures(), SearchForm.CAPTURES_SHOWN)) {
                finder.inSecond(UrlKey.of(shown.url()), shown.timestamp()).stream()
                        .filter(memento -> memento.record().submission().equals(shown.submission())
                                && memento.record().ordinal() == shown.ordinal())
                        .forEach(memento ->
                                paths.put(TemplateFormat.capture(memento.record()), memento.viewPath(false)));
            }
        }
        return paths;
    }

    @Error
    HttpResponse<String> invalid(InvalidParameterException wrong) {
        return PageRenderer.problem(wrong.getStatus(), String.valueOf(wrong.getMessage()));
    }
}

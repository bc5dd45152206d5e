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
import org.warcline.index.search.Search;
import org.warcline.index.search.SearchQuery;
import org.warcline.index.status.LiveStatus;
import org.warcline.index.store.CdxIndex;
import org.warcline.index.store.Period;
import org.warcline.index.store.Shards;
import org.warcline.service.access.Clearance;
import org.warcline.service.api.Listed;
import org.warcline.service.http.Parameters;
import org.warcline.service.http.Replies;
import org.warcline.warc.finding.Finding;

/** The console's pages. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class ConsoleController {
    private static final int SUBMISSIONS_A_PAGE = 25;

    private final Archive archive;
    private final Shards shards;
    private final LiveStatus live;
    private final Search search;

    ConsoleController(Archive archive, Shards shards, LiveStatus live, Search search) {
        this.archive = archive;
        this.shards = shards;
        this.live = live;
        this.search = search;
    }

    @Get("/")
    HttpResponse<byte[]> home(HttpRequest<?> request) {
        Clearance clearance = Clearance.of(request);
        if (clearance == Clearance.PUBLIC) {
            return Pages.render("welcome", () -> Map.of("collections", Listed.all(archive, clearance)));
        }
        return Pages.render("home", () -> {
            Map<Listed, Status> collections = new LinkedHashMap<>();
            List<Receipt> receipts = new ArrayList<>();
            long indexed = 0;
            for (Holdings holdings : clearance.collections(archive)) {
                Status status = Status.of(holdings);
                collections.put(Listed.of(holdings, clearance), status);
                receipts.addAll(status.submissions());
                indexed += live.countIndexed(holdings, status.submissions());
            }
            return Map.of(
                    "collections", collections, "stages", Stage.of(receipts, live.lag(archive.collections()), indexed));
        });
    }

    /** It needs a token, so a browser asks for one. */
    @Get("/login")
    HttpResponse<byte[]> login() {
        return HttpResponse.seeOther(URI.create("/"));
    }

    @Get("/console/{collection}")
    HttpResponse<byte[]> collection(HttpRequest<?> request, @PathVariable String collection) {
        return Pages.render("collection", () -> {
            Holdings holdings = Replies.openOrClosed(archive, collection);
            Status status = Status.of(holdings);
            List<List<Receipt>> pages = Lists.partition(Lists.reverse(status.submissions()), SUBMISSIONS_A_PAGE);
            int page = (int) Parameters.of(request).number("page", 1, Math.max(1, pages.size()), 1);
            return Map.of(
                    "listed",
                    Listed.of(holdings, Clearance.of(request)),
                    "status",
                    status,
                    "growth",
                    Growth.of(status.submissions()),
                    "stages",
                    Stage.of(
                            status.submissions(),
                            live.lag(List.of(holdings)),
                            live.countIndexed(holdings, status.submissions())),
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
        return Pages.render("submission", () -> {
            Holdings holdings = Replies.existing(archive, collection);
            Receipt receipt = Replies.receipt(holdings, id);
            List<Finding> findings =
                    new ArrayList<>(receipt.accepted().findings().listed());
            live.links(holdings, receipt).ifPresent(wanting -> findings.addAll(wanting.listed()));
            return Map.of(
                    "collection",
                    collection,
                    "receipt",
                    receipt,
                    "findings",
                    findings,
                    "events",
                    Story.eventsOf(holdings, receipt, Clearance.of(request)),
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
        return Pages.render("capture", () -> {
            Holdings holdings = Replies.existing(archive, collection);
            return Map.of(
                    "story",
                    Story.of(
                            new CdxIndex(holdings, shards),
                            Replies.receipt(holdings, id),
                            ordinal,
                            Clearance.of(request)));
        });
    }

    @Get("/console/{collection}/timeline")
    HttpResponse<byte[]> timeline(HttpRequest<?> request, @PathVariable String collection) {
        return Pages.render("timeline", () -> {
            Parameters parameters = Parameters.of(request);
            String url = requireNonNullElse(parameters.text("url"), "*").strip();
            Period period = Period.of(parameters);
            return Map.of(
                    "collection",
                    collection,
                    "url",
                    url,
                    "period",
                    period,
                    "timeline",
                    Timeline.of(
                            new CdxIndex(Replies.existing(archive, collection), shards),
                            url,
                            period,
                            parameters.text("position")));
        });
    }

    @Get("/search")
    HttpResponse<byte[]> search(HttpRequest<?> request) {
        return Pages.render("search", () -> {
            Parameters parameters = Parameters.of(request);
            Map<String, Object> model = new HashMap<>(Map.of(
                    "form",
                    new SearchForm(parameters),
                    "collections",
                    Clearance.of(request).collections(archive).stream()
                            .map(Holdings::name)
                            .toList()));
            try {
                if (parameters.text("q") != null) {
                    model.put("results", search.find(SearchQuery.parse(parameters), Clearance.of(request)));
                }
            } catch (HttpStatusException e) {
                model.put("problem", String.valueOf(e.getMessage()));
            }
            return model;
        });
    }
}

package org.warcline.index.view;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.capture.MementoRequestResolver;
import org.warcline.index.cdx.capture.NotArchivedException;
import org.warcline.index.cdx.capture.ReplayOutcome;
import org.warcline.index.cdx.lookup.BlockedCaptureException;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.LiveCaptures;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.index.replay.BlockedViews;
import org.warcline.index.replay.SandboxedReply;
import org.warcline.index.view.rewrite.MetaRefresh;
import org.warcline.platform.audit.RefusalAuditFilter;
import org.warcline.platform.http.DocumentReply;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.settings.Settings;

/** Shows archived pages to people. */
@Controller("/view")
@ExecuteOn(TaskExecutors.BLOCKING)
final class ViewController {
    private final BlockedViews views;
    private final LiveCaptures live;
    private final PageParser parser;
    private final PublicUrl publicUrl;
    private final Settings settings;

    ViewController(BlockedViews views, LiveCaptures live, PageParser parser, PublicUrl publicUrl, Settings settings) {
        this.views = views;
        this.live = live;
        this.parser = parser;
        this.publicUrl = publicUrl;
        this.settings = settings;
    }

    /**
     * Shows a capture below a banner, with its links leading into the archive and without its scripts.
     *
     * @param rest TIMESTAMP/URL for the banner, or TIMESTAMPmp_/URL for what its frame loads. With bl_ directly after the timestamp, a curator gets a blocked capture
     */
    @Get(value = "/{collection}/{rest:.+}", produces = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<?> get(HttpRequest<?> request, @PathVariable String collection, @PathVariable String rest)
            throws IOException {
        ViewPath path = ViewPath.of(request.getUri());
        CdxIndex index = live.indexOf(views.open(request, collection, path.passesBlocks()));
        FramePolicy policy = FramePolicy.of(
                collection,
                Stream.concat(
                                Stream.ofNullable(request.getHeaders().get(HttpHeaders.HOST)),
                                settings.publicUrl().map(URI::getRawAuthority).stream())
                        .toList());
        return path.isContent() ? content(request, index, path, policy) : page(request, index, path, policy);
    }

    private HttpResponse<?> page(HttpRequest<?> request, CdxIndex index, ViewPath path, FramePolicy policy)
            throws IOException {
        Memento exact = exact(index, path);
        ReplayOutcome outcome;
        try {
            outcome = outcome(index, path, exact);
        } catch (NotArchivedException e) {
            return PageRenderer.render(
                            "not-archived",
                            () -> Map.of("collection", index.holdings().name(), "url", path.url()))
                    .status(HttpStatus.NOT_FOUND);
        } catch (BlockedCaptureException e) {
            return PageRenderer.blocked(e);
        }
        if (!outcome.shown().equals(exact)) {
            return redirect(outcome.shown().viewPath(path.passesBlocks()));
        }
        ViewPageBuilder builder =
                new ViewPageBuilder(index, parser, settings, publicUrl.of(request), path.passesBlocks());
        ViewPage page = builder.build(outcome);
        MutableHttpResponse<String> reply = PageRenderer.render("view", () -> Map.of("page", page))
                .header(SandboxedReply.POLICY_HEADER, policy.ofBanner());
        MetaRefresh refresh = page.content().refresh();
        return refresh != null && builder.follows(page.memento(), refresh)
                ? reply.header("Refresh", refresh.seconds() + "; url=" + page.pathOf(refresh.url()))
                : reply;
    }

    /** The nearest capture is sent with no redirect, which would double the requests of a page. */
    private HttpResponse<?> content(HttpRequest<?> request, CdxIndex index, ViewPath path, FramePolicy policy)
            throws IOException {
        try {
            ReplayOutcome outcome = outcome(index, path, exact(index, path));
            if (outcome.obstacle() != null) {
                throw new HttpStatusException(HttpStatus.NOT_FOUND, outcome.obstacle());
            }
            return new ContentResponder(request, index, parser, policy, path.passesBlocks()).respond(outcome.shown());
        } catch (HttpStatusException e) {
            if (e.getStatus() == HttpStatus.SERVICE_UNAVAILABLE) {
                throw e;
            }
            // The console's pages may not stand in a frame.
            RefusalAuditFilter.noteCause(String.valueOf(e.getMessage()));
            return DocumentReply.of(DocumentReply.TEXT, String.valueOf(e.getMessage()))
                    .status(e.getStatus())
                    .header(SandboxedReply.POLICY_HEADER, policy.ofContent(false));
        }
    }

    private static @Nullable Memento exact(CdxIndex index, ViewPath path) throws IOException {
        return new MementoFinder(index)
                .at(path.url(), path.timestamp(), path.numberInSecond())
                .orElse(null);
    }

    /** Of the exact capture, or else of the nearest. */
    private static ReplayOutcome outcome(CdxIndex index, ViewPath path, @Nullable Memento exact) throws IOException {
        return ReplayOutcome.of(
                index,
                exact != null
                        ? exact
                        : new MementoRequestResolver(index).requireInsteadOf(path.url(), path.timestamp()));
    }

    private static HttpResponse<?> redirect(String path) {
        return HttpResponse.status(HttpStatus.FOUND).header(HttpHeaders.LOCATION, path);
    }
}

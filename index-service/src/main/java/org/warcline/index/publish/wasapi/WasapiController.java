package org.warcline.index.publish.wasapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.WarcFileEntry;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.publish.resourcesync.FileVisibility;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;

/** Lists the files of warcs/ by WASAPI, in the form that Archive-It's clients expect. */
@Controller("/wasapi/v1/webdata")
@ExecuteOn(TaskExecutors.BLOCKING)
final class WasapiController {

    /**
     * The files of one collection that a query selects.
     *
     * @param shown those that are on the page
     */
    private record Selection(long count, List<WarcFileEntry> shown) {}

    private final CollectionLookup collections;
    private final Catalog catalog;
    private final HiddenCaptureCache hiddenCaptures;
    private final PublicUrl publicUrl;

    WasapiController(
            CollectionLookup collections, Catalog catalog, HiddenCaptureCache hiddenCaptures, PublicUrl publicUrl) {
        this.collections = collections;
        this.catalog = catalog;
        this.hiddenCaptures = hiddenCaptures;
        this.publicUrl = publicUrl;
    }

    /** Lists a page of the stored WARC files. */
    @Get
    @Secured(Rights.READ)
    @OpenIfPublic
    WebdataPage list(HttpRequest<?> request, @RequestBean WasapiParameters parameters) throws IOException {
        UnknownParameters.refuse(request, WasapiParameters.class);
        long page = parameters.page();
        List<WebdataPage.File> files = new ArrayList<>();
        long count = 0;
        for (Holdings holdings : collections.all(Rights.READ)) {
            if (parameters.wantsCollection(holdings.name())) {
                long skipped = Math.max(0, (page - 1) * parameters.pageSize() - count);
                Selection selected =
                        select(holdings, request, parameters, skipped, parameters.pageSize() - files.size());
                count += selected.count;
                for (WarcFileEntry found : selected.shown) {
                    files.add(WebdataPage.File.of(publicUrl.of(request), holdings, found.file(), found.at()));
                }
            }
        }
        return new WebdataPage(
                count,
                page * parameters.pageSize() < count ? url(request, page + 1) : null,
                page > 1 ? url(request, page - 1) : null,
                url(request, page),
                false,
                files);
    }

    /** To count the files that meet a condition, it goes through the catalogue's list of all. */
    private Selection select(
            Holdings holdings, HttpRequest<?> request, WasapiParameters parameters, long skipped, int room)
            throws IOException {
        FileVisibility visibility = FileVisibility.of(holdings, hiddenCaptures, catalog, Caller.of(request));
        CollectionCatalog listed = catalog.of(holdings);
        if (parameters.wantsEveryFile() && visibility.withholdsNothing()) {
            long count = listed.summary().warcFiles();
            return new Selection(
                    count,
                    listed.warcFiles(skipped).limit(skipped < count ? room : 0).toList());
        }
        List<WarcFileEntry> shown = new ArrayList<>();
        long count = 0;
        for (Iterator<WarcFileEntry> all = listed.warcFiles(0).iterator(); all.hasNext(); ) {
            WarcFileEntry one = all.next();
            if (parameters.wants(one.file(), Instant.parse(one.at()))
                    && visibility.sees(one.file())
                    && count++ >= skipped
                    && shown.size() < room) {
                shown.add(one);
            }
        }
        return new Selection(count, shown);
    }

    /** That of the same query, for another page. */
    private String url(HttpRequest<?> request, long page) {
        StringBuilder url = new StringBuilder(publicUrl.of(request) + "/wasapi/v1/webdata?");
        request.getParameters().forEachValue((name, value) -> {
            if (!name.equals("page") && !value.isEmpty()) {
                url.append(name)
                        .append('=')
                        .append(URLEncoder.encode(value, UTF_8))
                        .append('&');
            }
        });
        return url + "page=" + page;
    }
}

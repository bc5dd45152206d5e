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
import java.util.List;
import java.util.Set;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.StoredFile;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.publish.resourcesync.FileChangeLog;
import org.warcline.index.publish.resourcesync.FileVisibility;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.security.AccessLevel;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.security.Roles;

/** Lists the files of warcs/ by WASAPI, in the form that Archive-It's clients expect. */
@Controller("/wasapi/v1/webdata")
@ExecuteOn(TaskExecutors.BLOCKING)
final class WasapiController {

    private record Found(Holdings holdings, StoredFile file, String at) {}

    private final Archive archive;
    private final FileChangeLog changeLog;
    private final HiddenCaptureCache hiddenCaptures;
    private final PublicUrl publicUrl;

    WasapiController(Archive archive, FileChangeLog changeLog, HiddenCaptureCache hiddenCaptures, PublicUrl publicUrl) {
        this.archive = archive;
        this.changeLog = changeLog;
        this.hiddenCaptures = hiddenCaptures;
        this.publicUrl = publicUrl;
    }

    /** Lists a page of the stored WARC files. */
    @Get
    @Secured(Roles.READER)
    @OpenIfPublic
    WebdataPage list(HttpRequest<?> request, @RequestBean WasapiParameters parameters) throws IOException {
        UnknownParameters.refuse(request, WasapiParameters.class);
        long page = parameters.page();
        List<Found> shown = new ArrayList<>();
        long count = 0;
        for (Holdings holdings : AccessLevel.of(request).collections(archive)) {
            for (FileChangeLog.Change change : parameters.wantsCollection(holdings.name())
                    ? files(holdings, request)
                    : List.<FileChangeLog.Change>of()) {
                if (parameters.wants(change.file(), Instant.parse(change.at()))
                        && count++ / parameters.pageSize() == page - 1) {
                    shown.add(new Found(holdings, change.file(), change.at()));
                }
            }
        }
        List<WebdataPage.File> files = new ArrayList<>();
        for (Found found : shown) {
            files.add(WebdataPage.File.of(publicUrl.of(request), found.holdings, found.file, found.at));
        }
        return new WebdataPage(
                count,
                page * parameters.pageSize() < count ? url(request, page + 1) : null,
                page > 1 ? url(request, page - 1) : null,
                url(request, page),
                false,
                files);
    }

    private List<FileChangeLog.Change> files(Holdings holdings, HttpRequest<?> request) throws IOException {
        FileVisibility visibility = FileVisibility.of(holdings, hiddenCaptures, request);
        long last = holdings.log().last();
        Set<String> removed = holdings.log().removedUpTo(last);
        List<FileChangeLog.Change> files = new ArrayList<>();
        for (long first = 1; first <= last; first += FileChangeLog.PAGE) {
            changeLog.present(holdings, first, Math.min(last, first + FileChangeLog.PAGE - 1), removed).stream()
                    .filter(change -> ArchiveLayout.isIn(
                                    ArchiveLayout.WARCS, change.file().path())
                            && visibility.includes(change))
                    .forEach(files::add);
        }
        return files;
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

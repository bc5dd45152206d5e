package org.warcline.index.publish.resourcesync;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Withheld;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.replay.SandboxedReply;
import org.warcline.platform.errors.ErrorHandler;
import org.warcline.platform.http.BlockedBytes;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.DocumentReply;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** Publishes each collection as a ResourceSync source. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class ResourceSyncController {

    private static final Pattern NAME =
            Pattern.compile("([a-z]+)(?:-([1-9]\\d{0,11}))?(?:-([1-9]\\d{0,11}))?(\\.xml|\\.zip)");

    private final CollectionLookup collections;
    private final FileChangeLog changeLog;
    private final Catalog catalog;
    private final HiddenCaptureCache hiddenCaptures;
    private final PublicUrl publicUrl;

    ResourceSyncController(
            CollectionLookup collections,
            FileChangeLog changeLog,
            Catalog catalog,
            HiddenCaptureCache hiddenCaptures,
            PublicUrl publicUrl) {
        this.collections = collections;
        this.changeLog = changeLog;
        this.catalog = catalog;
        this.hiddenCaptures = hiddenCaptures;
        this.publicUrl = publicUrl;
    }

    /** Gives the Source Description, which lists the collections. */
    @Get("/.well-known/resourcesync")
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> description(HttpRequest<?> request) throws IOException {
        return reply(ResourceSyncDocuments.description(publicUrl.of(request), collections.all(Rights.READ)));
    }

    /** Gives one of a collection's ResourceSync documents. Its capabilitylist.xml leads to all others. */
    @Get("/resourcesync/{collection}/{name:.+}")
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<?> document(HttpRequest<?> request, @PathVariable String collection, @PathVariable String name)
            throws IOException {
        Holdings holdings = collections.existingOrDeleted(collection);
        Matcher parts = NAME.matcher(name);
        long last = holdings.log().last();
        long first = parts.matches() && parts.group(2) != null ? Long.parseLong(parts.group(2)) : 1;
        long upTo = parts.matches() && parts.group(3) != null ? Long.parseLong(parts.group(3)) : last;
        String base = publicUrl.of(request);
        ResourceSyncDocuments documents = new ResourceSyncDocuments(
                holdings, changeLog, FileVisibility.of(holdings, hiddenCaptures, catalog, Caller.of(request)), base);
        return switch (upTo > last || first > upTo + 1 ? "" : name.replaceAll("-[1-9]\\d{0,11}", "-N")) {
            case "capabilitylist.xml" -> reply(documents.capabilities());
            case "resourcelist.xml" -> reply(documents.resources(last));
            case "resourcelist-N-N.xml" -> reply(documents.resources(first, upTo));
            case "changelist.xml" -> reply(documents.changes(last));
            case "changelist-N.xml" -> reply(documents.changes(first, last));
            case "resourcedump.xml" -> reply(documents.dumps(last));
            case "resourcedump-N-N.xml", "resourcedump-N-N.zip" ->
                dump(request, documents, first, Math.min(upTo, first + FileChangeLog.PAGE - 1), name.endsWith(".zip"));
            case "notifications.xml" ->
                reply(documents.notification(Math.max(0, last - 1), last))
                        .header(HttpHeaders.LINK, documents.notificationLinks());
            default -> ErrorHandler.reply(HttpStatus.NOT_FOUND, "The collection has no such list.");
        };
    }

    /** A package is made as it is sent, so none can hold what has since been erased or blocked. */
    private static HttpResponse<?> dump(
            HttpRequest<?> request, ResourceSyncDocuments documents, long first, long last, boolean packed)
            throws IOException {
        boolean mayCopy = Caller.of(request).may(Rights.COPY, documents.holdings());
        List<FileChangeLog.Change> present = new ArrayList<>();
        // The lists go by the index, which may not have heard of a new file's blocked records yet.
        for (FileChangeLog.Change change : documents.present(first, last, Long.MAX_VALUE)) {
            if (mayCopy
                    || !Withheld.of(documents.holdings()).touches(change.file().path(), 0, Long.MAX_VALUE)) {
                present.add(change);
            }
        }
        Sitemap manifest = documents.manifest(present, last);
        if (!packed) {
            return reply(manifest);
        }
        if (mayCopy) {
            BlockedBytes.record(documents.holdings(), withheld -> holdsAny(withheld, present));
        }
        return SandboxedReply.reply(
                request,
                200,
                "application/zip",
                ReplyPipe.from(out -> {
                    ZipOutputStream zip = new ZipOutputStream(out);
                    zip.setLevel(Deflater.NO_COMPRESSION);
                    zip.putNextEntry(new ZipEntry("manifest.xml"));
                    zip.write(manifest.toXml().getBytes(UTF_8));
                    for (FileChangeLog.Change change : present) {
                        zip.putNextEntry(new ZipEntry(change.file().path()));
                        try (RandomAccessInput file =
                                documents.holdings().store().open(change.file().path())) {
                            Bytes.of(file).feed(zip::write);
                        }
                    }
                    zip.finish();
                }),
                -1);
    }

    private static boolean holdsAny(Withheld withheld, List<FileChangeLog.Change> files) throws IOException {
        for (FileChangeLog.Change change : files) {
            if (withheld.touches(change.file().path(), 0, Long.MAX_VALUE)) {
                return true;
            }
        }
        return false;
    }

    private static MutableHttpResponse<String> reply(Sitemap document) {
        return DocumentReply.of(Sitemap.MEDIA_TYPE, document.toXml());
    }
}

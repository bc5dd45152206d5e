package org.warcline.index.publish.resourcesync;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.warcline.api.link.Link;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.store.StoredFile;
import org.warcline.index.urls.ArchiveUrls;

/**
 * Makes the ResourceSync documents of one collection for one caller. Each list covers a range of log entries, whose
 * numbers are in its name.
 */
public record ResourceSyncDocuments(
        Holdings holdings, FileChangeLog changeLog, FileVisibility visibility, String base) {
    /** Smaller than a list's, because a package holds the bytes. */
    private static final int PACKAGE = 100;

    private static final int MOST_ENTRIES = 50_000;

    private String url(String name) {
        return base + "/resourcesync/" + holdings.name() + "/" + name;
    }

    private List<Link> up(Link... more) {
        return Stream.concat(
                        Stream.of(Link.of("up", ArchiveUrls.capabilityList(base, holdings.name()))), Stream.of(more))
                .toList();
    }

    static Sitemap description(String base, List<Holdings> collections) {
        return new Sitemap(
                false,
                Map.of("capability", "description"),
                List.of(Link.of("describedby", base + "/")),
                collections.stream()
                        .map(one -> Sitemap.Entry.of(
                                ArchiveUrls.capabilityList(base, one.name()),
                                Map.of("capability", "capabilitylist"),
                                Link.of("describedby", ArchiveUrls.landingPage(base, one.name()))))
                        .toList());
    }

    Sitemap capabilities() {
        Stream<Sitemap.Entry> lists = Stream.of("resourcelist", "changelist", "resourcedump")
                .map(name -> Sitemap.Entry.of(url(name + ".xml"), Map.of("capability", name)));
        Sitemap.Entry notifications = Sitemap.Entry.of(
                ArchiveUrls.topic(base, holdings.name()),
                Map.of("capability", "change-notification"),
                Link.of("hub", ArchiveUrls.hub(base)));
        return new Sitemap(
                false,
                Map.of("capability", "capabilitylist"),
                List.of(
                        Link.of("up", base + "/.well-known/resourcesync"),
                        Link.of("describedby", ArchiveUrls.landingPage(base, holdings.name())),
                        Link.of("profile", Sitemap.WARCLINE)),
                Stream.concat(lists, Stream.of(notifications)).toList());
    }

    /**
     * Its time is that of the last entry, and not the present: an entry that is being written may be older than that.
     */
    Sitemap resources(long last) throws IOException {
        if (last <= FileChangeLog.PAGE) {
            return resources(1, last, up());
        }
        Map<String, String> at = Map.of("at", changeLog.time(holdings, last));
        return new Sitemap(
                true,
                with(at, "resourcelist"),
                up(),
                pageStarts(last, FileChangeLog.PAGE)
                        .mapToObj(first -> Sitemap.Entry.of(url("resourcelist-" + first + "-" + last + ".xml"), at))
                        .toList());
    }

    /** One page of the collection as it was at an entry. */
    Sitemap resources(long first, long snapshot) throws IOException {
        return resources(first, snapshot, up(Link.of("index", url("resourcelist.xml"))));
    }

    private Sitemap resources(long first, long snapshot, List<Link> links) throws IOException {
        List<FileChangeLog.Change> present =
                present(first, Math.min(first + FileChangeLog.PAGE - 1, snapshot), snapshot);
        return new Sitemap(
                false,
                with(Map.of("at", changeLog.time(holdings, snapshot)), "resourcelist"),
                links,
                present.stream().map(change -> entry(change, Map.of())).toList());
    }

    List<FileChangeLog.Change> present(long first, long last, long snapshot) throws IOException {
        return changeLog.present(holdings, first, last, RemovedFiles.upTo(holdings.log(), snapshot)).stream()
                .filter(visibility::includes)
                .toList();
    }

    Sitemap changes(long last) throws IOException {
        if (last < FileChangeLog.PAGE) {
            return changes("changelist", 1, last, period(1, last), up());
        }
        List<Sitemap.Entry> pages = new ArrayList<>();
        for (long first : pageStarts(last + 1, FileChangeLog.PAGE).toArray()) {
            pages.add(Sitemap.Entry.of(url("changelist-" + first + ".xml"), period(first, last)));
        }
        return new Sitemap(true, with(Map.of("from", changeLog.time(holdings, 0)), "changelist"), up(), pages);
    }

    Sitemap changes(long first, long last) throws IOException {
        return changes(
                "changelist",
                first,
                Math.min(first + FileChangeLog.PAGE - 1, last),
                period(first, last),
                up(Link.of("index", url("changelist.xml"))));
    }

    /** A page begins when the one before ended, and is closed once it is full. */
    private Map<String, String> period(long first, long last) throws IOException {
        String from = changeLog.time(holdings, first - 1);
        return first + FileChangeLog.PAGE - 1 <= last
                ? Map.of("from", from, "until", changeLog.time(holdings, first + FileChangeLog.PAGE - 1))
                : Map.of("from", from);
    }

    /** What happened after one entry, up to another. Its period begins where that of the one before it ended. */
    public Sitemap notification(long after, long last) throws IOException {
        return changes(
                "change-notification",
                after + 1,
                last,
                Map.of("from", changeLog.time(holdings, after), "until", changeLog.time(holdings, last)),
                up());
    }

    /** The Link header that WebSub asks for on a notification, whether it is fetched or delivered. */
    public String notificationLinks() {
        return Link.header(List.of(
                Link.of("hub", ArchiveUrls.hub(base)), Link.of("self", ArchiveUrls.topic(base, holdings.name()))));
    }

    private Sitemap changes(String capability, long first, long last, Map<String, String> period, List<Link> links)
            throws IOException {
        return new Sitemap(
                false,
                with(period, capability),
                links,
                changeLog.changes(holdings, first, last).stream()
                        .filter(visibility::includes)
                        .map(change -> entry(
                                change,
                                Map.of("change", change.created() ? "created" : "deleted", "datetime", change.at())))
                        .toList());
    }

    Sitemap dumps(long last) throws IOException {
        long size = Math.max(PACKAGE, last / MOST_ENTRIES + 1);
        return new Sitemap(
                false,
                with(Map.of("at", changeLog.time(holdings, last)), "resourcedump"),
                up(),
                pageStarts(last, size)
                        .mapToObj(first -> url("resourcedump-" + first + "-" + Math.min(first + size - 1, last)))
                        .map(name -> Sitemap.Entry.of(
                                name + ".zip",
                                Map.of("type", "application/zip"),
                                Link.of("contents", name + ".xml", Sitemap.MEDIA_TYPE)))
                        .toList());
    }

    Sitemap manifest(List<FileChangeLog.Change> present, long last) throws IOException {
        return new Sitemap(
                false,
                with(Map.of("at", changeLog.time(holdings, last)), "resourcedump-manifest"),
                up(),
                present.stream()
                        .map(change ->
                                entry(change, Map.of("path", "/" + change.file().path())))
                        .toList());
    }

    private Sitemap.Entry entry(FileChangeLog.Change change, Map<String, String> more) {
        StoredFile file = change.file();
        Map<String, String> md = new HashMap<>(more);
        if (change.created()) {
            md.putAll(Map.of(
                    "hash",
                    "sha-256:" + file.sha256(),
                    "length",
                    Long.toString(file.size()),
                    "type",
                    file.mediaType()));
        }
        // The resync client keeps its place by lastmod, and takes a file without one for changed.
        return new Sitemap.Entry(ArchiveUrls.file(base, holdings.name(), file), change.at(), md, List.of());
    }

    private static LongStream pageStarts(long last, long size) {
        return LongStream.iterate(1, first -> first <= last, first -> first + size);
    }

    private static Map<String, String> with(Map<String, String> times, String capability) {
        return ImmutableMap.<String, String>builder()
                .putAll(times)
                .put("capability", capability)
                .buildOrThrow();
    }
}

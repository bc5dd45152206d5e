package org.warcline.ingest.remote;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.AllowedUrls;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.link.Link;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.platform.text.DecodedText;
import org.warcline.warc.framing.RefusedException;

/**
 * The URLs of the Resource List and the Change List of a ResourceSync source, and how to discover them.
 *
 * @param channel a WebSub topic, with a link to its hub
 * @param isWarcline whether the resources are the files of a Warcline collection
 */
public record ResourceSyncEndpoints(
        String resourceList, @Nullable String changeList, Sitemap.@Nullable Entry channel, boolean isWarcline) {
    private static final Set<String> CHANNELS = Set.of("change-notification", "changelist-notification");
    private static final Pattern SITEMAP_LINE = Pattern.compile("(?im)^sitemap:\\s*(\\S+)");

    /**
     * Starts from any of a source's documents, a page that links to one, or the bare address of the site. Returns
     * empty if the URL gives JSON, which is taken for WASAPI.
     */
    public static Optional<ResourceSyncEndpoints> discover(SourceReader source, String url, String collection)
            throws IOException {
        Optional<SourceReader.Document> first = SourceReader.uri(url).getPath().length() > 1
                ? Optional.of(source.read(url))
                : readIfPresent(source, url);
        if (first.filter(SourceReader.Document::isJson).isPresent()) {
            return Optional.empty();
        }
        if (first.filter(SourceReader.Document::isSitemap).isPresent()) {
            return Optional.of(of(source, first.get(), collection, true));
        }
        return Optional.of(of(source, source.read(discoveryUrl(source, url, first)), collection, true));
    }

    /** The URL below which a Warcline serves the files of this collection. It ends with a slash. */
    public String warclineFiles() {
        return resourceList.replaceFirst("/resourcesync/([^/]+)/[^/]+$", "/files/$1/");
    }

    private static Optional<SourceReader.Document> readIfPresent(SourceReader source, String url) throws IOException {
        try {
            return Optional.of(source.read(url));
        } catch (HttpFetcher.GoneException absent) {
            return Optional.empty();
        }
    }

    private static String discoveryUrl(SourceReader source, String url, Optional<SourceReader.Document> page)
            throws IOException {
        Optional<Link> linked = page.stream()
                .flatMap(found -> Stream.concat(
                        found.links().stream(),
                        SignpostingLinks.inHtml(found.body(), "", found.url().toString()).stream()))
                .filter(link -> link.rel().equals("resourcesync"))
                .findFirst();
        String origin = AllowedUrls.origin(SourceReader.uri(url));
        if (linked.isPresent()
                || readIfPresent(source, origin + "/.well-known/resourcesync").isPresent()) {
            return linked.map(Link::href).orElse(origin + "/.well-known/resourcesync");
        }
        return readIfPresent(source, origin + "/robots.txt")
                .flatMap(robots -> SITEMAP_LINE
                        .matcher(DecodedText.utf8(robots.body()))
                        .results()
                        .findFirst())
                .map(line -> line.group(1))
                .orElseThrow(
                        () -> new RefusedException(
                                HttpUrl.shown(url)
                                        + " is no ResourceSync or WASAPI document, and leads to none. Give the URL of a Capability List."));
    }

    private static ResourceSyncEndpoints of(
            SourceReader source, SourceReader.Document document, String collection, boolean mayFollowLink)
            throws IOException {
        Sitemap sitemap = document.sitemap();
        if (sitemap.capability().equals("capabilitylist")) {
            String resources = entry(sitemap, Set.of("resourcelist"))
                    .map(Sitemap.Entry::loc)
                    .orElseThrow(() -> new RefusedException(
                            HttpUrl.shown(document.url()) + " names no Resource List, which a first copy needs."));
            return new ResourceSyncEndpoints(
                    resources,
                    entry(sitemap, Set.of("changelist")).map(Sitemap.Entry::loc).orElse(null),
                    entry(sitemap, CHANNELS).orElse(null),
                    sitemap.link("profile")
                            .filter(profile -> profile.href().equals(Sitemap.WARCLINE))
                            .isPresent());
        }
        Optional<String> next = sitemap.capability().equals("description")
                ? Optional.of(chooseCapabilityList(sitemap, collection))
                : sitemap.link("up").map(Link::href);
        if (mayFollowLink && next.isPresent()) {
            return of(source, source.read(next.get()), collection, false);
        }
        if (!sitemap.capability().equals("resourcelist")) {
            throw new RefusedException(
                    HttpUrl.shown(document.url()) + " leads to no Capability List. Give the URL of one.");
        }
        return new ResourceSyncEndpoints(document.url().toString(), null, null, false);
    }

    private static Optional<Sitemap.Entry> entry(Sitemap capabilities, Set<String> names) {
        return capabilities.entries().stream()
                .filter(entry -> names.contains(entry.md().getOrDefault("capability", "")))
                .findFirst();
    }

    /**
     * Chooses the set that has the collection's name, or else the only one. A Warcline's only set is not chosen by
     * default, because it may be another collection.
     */
    private static String chooseCapabilityList(Sitemap description, String collection) throws RefusedException {
        List<String> sets =
                description.entries().stream().map(Sitemap.Entry::loc).toList();
        return sets.stream()
                .filter(set -> (sets.size() == 1 && !set.matches(".*/resourcesync/[^/]+/capabilitylist\\.xml"))
                        || set.contains("/" + collection + "/"))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        sets.isEmpty()
                                ? "the source offers nothing. If it is private, give its token."
                                : "the source has no set of that name. Give the URL of one: "
                                        + String.join(", ", Iterables.limit(sets, 20))));
    }
}

package org.warcline.ingest.harvest;

import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.warc.record.Digest;

/** Decides whether two entries in a source's lists are the same resource, and the same version of it. */
final class ResourceIdentity {
    private ResourceIdentity() {}

    /**
     * The key under which a resource is remembered, which is normally its URL. Another Warcline rewrites a file under a
     * new generation number after an erasure. That adds no records, so all generations share one key.
     */
    static String key(String url) {
        return url.replaceFirst(
                "(/files/[\\w-]+/" + ArchiveLayout.WARCS + "/[\\w-]*[0-9a-f]{24})-\\d+\\.warc\\.gz$", "$1");
    }

    static boolean isWarclineFile(String url) {
        return !key(url).equals(url);
    }

    /**
     * A text that changes whenever the resource does, or an empty one if the entry does not tell. In a Change List two
     * changes can have the same time, so there only a hash is trusted.
     */
    static String version(Sitemap.Entry entry) {
        if (isWarclineFile(entry.loc())) {
            return "any generation";
        }
        return entry.hash()
                .map(Digest::toString)
                .orElse(
                        entry.lastmod() == null || entry.md().containsKey("change")
                                ? ""
                                : entry.lastmod() + " " + entry.md().getOrDefault("length", ""));
    }
}

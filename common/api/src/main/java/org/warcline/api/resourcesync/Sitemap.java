package org.warcline.api.resourcesync;

import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.link.Link;
import org.warcline.archive.xml.XmlWriter;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;

/**
 * A ResourceSync document: a list, or an index of lists.
 *
 * @param md the attributes of its own {@code rs:md}
 */
public record Sitemap(boolean isIndex, Map<String, String> md, List<Link> links, List<Entry> entries) {
    public static final String NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9";
    public static final String RS = "http://www.openarchives.org/rs/terms/";
    public static final String MEDIA_TYPE = "application/xml";

    /** The profile of a Capability List whose resources are a Warcline collection's files. */
    public static final String WARCLINE = "urn:warcline:collection";

    /** A resource, a change to one, or another document. */
    public record Entry(String loc, @Nullable String lastmod, Map<String, String> md, List<Link> links) {
        public static Entry of(String loc, Map<String, String> md, Link... links) {
            return new Entry(loc, null, md, List.of(links));
        }

        /** The strongest that it has. */
        public Optional<Digest> hash() {
            return Stream.of(md.getOrDefault("hash", "").split("\\s+"))
                    .flatMap(text -> Digest.parse(text).stream())
                    .max(Comparator.comparingInt(digest -> digest.hex().length()));
        }

        /** ResourceSync 1.0 has the time of a change in lastmod. */
        public Optional<Instant> changed() {
            return time(md, "datetime").or(() -> Optional.ofNullable(lastmod).flatMap(WarcDate::moment));
        }

        public boolean isDeletion() {
            return "deleted".equals(md.get("change"));
        }
    }

    public static Optional<Instant> time(Map<String, String> md, String name) {
        return Optional.ofNullable(md.get(name)).flatMap(WarcDate::moment);
    }

    /** A plain sitemap counts as a Resource List. */
    public String capability() {
        return md.getOrDefault("capability", "resourcelist");
    }

    public Optional<Link> link(String rel) {
        return links.stream().filter(link -> link.rel().equals(rel)).findFirst();
    }

    public String toXml() {
        return XmlWriter.document(xml -> {
            xml.start(isIndex ? "sitemapindex" : "urlset", "xmlns", NAMESPACE, "xmlns:rs", RS)
                    .newLine();
            for (Link link : links) {
                write(link, xml).newLine();
            }
            write(md, xml).newLine();
            for (Entry entry : entries) {
                write(entry, xml).newLine();
            }
            xml.end();
        });
    }

    private XmlWriter write(Entry entry, XmlWriter xml) throws IOException {
        xml.start(isIndex ? "sitemap" : "url").element("loc", entry.loc);
        if (entry.lastmod != null) {
            xml.element("lastmod", entry.lastmod);
        }
        write(entry.md, xml);
        for (Link link : entry.links) {
            write(link, xml);
        }
        return xml.end();
    }

    private static XmlWriter write(Map<String, String> md, XmlWriter xml) throws IOException {
        return xml.empty(
                "rs:md",
                new TreeMap<>(md)
                        .entrySet().stream()
                                .flatMap(one -> Stream.of(one.getKey(), one.getValue()))
                                .toArray());
    }

    private static XmlWriter write(Link link, XmlWriter xml) throws IOException {
        return xml.empty("rs:ln", "rel", link.rel(), "href", link.href(), "type", link.type());
    }
}

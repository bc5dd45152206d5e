package org.warcline.api.resourcesync;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.link.Link;
import org.warcline.archive.Failures;
import org.warcline.warc.url.BaseUrl;

/** Reads ResourceSync documents from strangers: with no DTD or entity, and within the standard's limits. */
public final class SitemapReader {
    public static final int LARGEST = 50 << 20;

    private static final int MOST_ENTRIES = 50_000;

    private final XMLStreamReader xml;
    private final BaseUrl base;

    private SitemapReader(XMLStreamReader xml, String url) {
        this.xml = xml;
        this.base = new BaseUrl(url);
    }

    public static Sitemap read(byte[] document, String url) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Since JDK 24, each &amp; counts against small limits. Without a DTD nothing expands, and the size is limited.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", LARGEST);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", LARGEST);
        try {
            return new SitemapReader(factory.createXMLStreamReader(new ByteArrayInputStream(document)), url).document();
        } catch (XMLStreamException e) {
            throw new IOException("%s%s is no ResourceSync document: %s. Tell the source's operator, or check the URL."
                    .formatted(
                            HttpUrl.shown(url),
                            e.getLocation() == null
                                    ? ""
                                    : ", line " + e.getLocation().getLineNumber() + ",",
                            Failures.withoutFullStop(Failures.describe(e).replaceFirst(".*Message: ", ""))));
        }
    }

    private Sitemap document() throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            require(xml.getEventType() != XMLStreamConstants.DTD, "it has a DTD, which is not read");
        }
        boolean isIndex = xml.getLocalName().equals("sitemapindex");
        require(isIndex || xml.getLocalName().equals("urlset"), "its root is " + xml.getLocalName());
        List<Sitemap.Entry> entries = new ArrayList<>();
        Sitemap.Entry own = content(entries);
        return new Sitemap(isIndex, own.md(), own.links(), entries);
    }

    /** Reads the children of the root, or with no list for entries those of an entry. */
    private Sitemap.Entry content(@Nullable List<Sitemap.Entry> entries) throws XMLStreamException {
        Map<String, String> texts = new HashMap<>();
        Map<String, String> md = new HashMap<>();
        List<Link> links = new ArrayList<>();
        while (xml.nextTag() == XMLStreamConstants.START_ELEMENT) {
            String name = (Sitemap.RS.equals(xml.getNamespaceURI()) ? "rs:" : "") + xml.getLocalName();
            if (entries != null && (name.equals("url") || name.equals("sitemap"))) {
                require(entries.size() < MOST_ENTRIES, "it has more than 50,000 entries");
                entries.add(content(null));
            } else if (name.equals("loc") || name.equals("lastmod")) {
                texts.put(name, xml.getElementText().strip());
            } else {
                attributes(name, md, links);
                skip();
            }
        }
        require(entries != null || !texts.getOrDefault("loc", "").isEmpty(), "an entry has no loc");
        return new Sitemap.Entry(base.resolve(texts.getOrDefault("loc", "")), texts.get("lastmod"), md, links);
    }

    private void attributes(String element, Map<String, String> md, List<Link> links) {
        Map<String, String> found = new HashMap<>();
        IntStream.range(0, xml.getAttributeCount())
                .forEach(i -> found.put(
                        xml.getAttributeLocalName(i), xml.getAttributeValue(i).strip()));
        if (element.equals("rs:md")) {
            md.putAll(found);
        } else if (element.equals("rs:ln")) {
            Link.relations(found.getOrDefault("rel", ""))
                    .forEach(rel ->
                            links.add(Link.of(rel, base.resolve(found.getOrDefault("href", "")), found.get("type"))));
        }
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            int event = xml.next();
            depth += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
        }
    }

    private void require(boolean holds, String otherwise) throws XMLStreamException {
        if (!holds) {
            throw new XMLStreamException(otherwise, xml.getLocation());
        }
    }
}

package org.warcline.ingest.remote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.MoreFiles;
import com.google.common.net.MediaType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.Download;
import org.warcline.api.link.Link;
import org.warcline.api.link.LinkSet;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.annotation.Term;
import org.warcline.archive.json.Json;
import org.warcline.platform.text.DecodedText;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.url.BaseUrl;
import org.warcline.warc.url.Iri;

/**
 * The Signposting links of a harvested resource, such as its identifier, its licence and its parts. They come from its
 * entry in the source's list, its Link header, its HTML and its link sets.
 */
public record SignpostingLinks(List<Link> links) {
    private static final int HTML_BYTES_READ = 1 << 20;
    private static final int MAX_LINKS = 500;

    /** Each relation that is kept, and the term that stands for it in RDF. */
    private static final Map<String, String> TERMS = Map.of(
            "cite-as", Term.NAMESPACE + "identifier",
            "item", Term.NAMESPACE + "hasPart",
            "collection", Term.NAMESPACE + "isPartOf",
            "license", Term.NAMESPACE + "license",
            "author", Term.NAMESPACE + "creator",
            "type", Term.NAMESPACE + "type",
            "describedby", "http://www.iana.org/assignments/relation/describedby",
            "describes", "http://www.iana.org/assignments/relation/describes");

    public static SignpostingLinks of(SourceReader source, Sitemap.Entry listed, Download download) throws IOException {
        String url = download.reply().url().toString();
        List<Link> found = new ArrayList<>(listed.links());
        found.addAll(Link.parse(download.reply().header("link"), url));
        if (download.reply().header("content-type").contains("html")) {
            found.addAll(inHtml(
                    MoreFiles.asByteSource(download.file())
                            .slice(0, HTML_BYTES_READ)
                            .read(),
                    download.reply().header("content-type"),
                    url));
        }
        for (String set : found.stream()
                .filter(link -> link.rel().equals("linkset"))
                .map(Link::href)
                .distinct()
                .limit(4)
                .toList()) {
            try {
                found.addAll(LinkSet.parse(DecodedText.utf8(source.read(set).body()), set));
            } catch (RefusedException | JsonProcessingException unreadable) {
                // The links that came with the resource still stand.
            }
        }
        return new SignpostingLinks(found.stream()
                .filter(link -> link.anchor() == null
                        || link.anchor().equals(url)
                        || link.anchor().equals(listed.loc()))
                // Signposting's first name for it.
                .map(link -> Link.of(link.rel().equals("identifier") ? "cite-as" : link.rel(), link.href()))
                .filter(link -> TERMS.containsKey(link.rel()) && !link.href().isEmpty())
                .distinct()
                .limit(MAX_LINKS)
                .toList());
    }

    /** The encoding is that of the byte order mark, of the Content-Type or of the meta element, in this order. */
    static List<Link> inHtml(byte[] html, String contentType, String url) {
        return parse(html, contentType, url).select("link[rel][href]").stream()
                .flatMap(element -> Link.relations(element.attr("rel")).stream()
                        .map(rel -> Link.of(
                                rel,
                                new BaseUrl(element.baseUri())
                                        .resolve(element.attr("href").strip()))))
                .toList();
    }

    private static Element parse(byte[] html, String contentType, String url) {
        try {
            return Jsoup.parse(new ByteArrayInputStream(html), charsetIn(contentType), url);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable String charsetIn(String contentType) {
        try {
            return MediaType.parse(contentType)
                    .charset()
                    .toJavaUtil()
                    .map(Charset::name)
                    .orElse(null);
        } catch (IllegalArgumentException | IllegalStateException unusable) {
            return null;
        }
    }

    /** The URLs of the items and descriptions, which are harvested together with the resource. */
    public List<String> parts() {
        return links.stream()
                .filter(link -> link.rel().equals("item") || link.rel().equals("describedby"))
                .map(Link::href)
                .distinct()
                .toList();
    }

    /** The block of a metadata record. */
    public byte[] toJsonLd(String url) {
        ObjectNode json = Json.MAPPER.createObjectNode();
        ObjectNode context = json.putObject("@context");
        json.put("@id", Iri.of(url));
        for (Link link : links) {
            context.putObject(link.rel()).put("@id", TERMS.get(link.rel())).put("@type", "@id");
            json.withArrayProperty(link.rel()).add(Iri.of(link.href()));
        }
        return Json.compact(json);
    }
}

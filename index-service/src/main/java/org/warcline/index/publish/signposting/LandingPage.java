package org.warcline.index.publish.signposting;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.warcline.api.link.Link;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.index.console.page.TemplateFormat;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.index.urls.LandingLinks;

/**
 * The description and the links of a collection, a submission or a capture (FAIR Signposting, level 2).
 *
 * @param id its place: a collection, then a submission, then an ordinal, with slashes between
 * @param kind a type of schema.org
 * @param terms its Dublin Core
 * @param items each with its media type
 * @param descriptions by their names below the landing page
 * @param contents the first items, as a person is offered them
 */
public record LandingPage(
        String base,
        String id,
        String citeAs,
        String kind,
        SortedMap<String, List<String>> terms,
        List<Link> items,
        List<Description> descriptions,
        List<Content> contents) {
    /** How many items the page itself shows. */
    public static final int SHOWN_ITEMS = 100;

    /** Proxies refuse a long head. The link set has all. */
    private static final int IN_HEADER = 5;

    private static final String CHECKSUM = "urn:sha256:";

    /** @param path from the root */
    public record Content(String label, String path, String note) {}

    /** A kind of metadata document. */
    public enum Description {
        DC("Dublin Core", DublinCore.NAMESPACE),
        PREMIS("PREMIS", PremisParts.NAMESPACE),
        METS("METS", "http://www.loc.gov/METS/");

        public final String label;
        final String profile;

        Description(String label, String profile) {
            this.label = label;
            this.profile = profile;
        }

        public String fileName() {
            return Ascii.toLowerCase(name()) + ".xml";
        }
    }

    public String url() {
        return ArchiveUrls.landingPage(base, id);
    }

    public String collection() {
        return id.replaceFirst("/.*", "");
    }

    /** The latest, since a curator's comes after the one that the archive gives. */
    public String title() {
        return terms.getOrDefault("title", List.of()).stream().reduce(id, (earlier, later) -> later);
    }

    /** The terms under the names that a person reads, without what the page says elsewhere. */
    public Map<String, List<String>> labelledTerms() {
        Map<String, List<String>> labelled = new LinkedHashMap<>();
        terms.forEach((term, values) -> values.stream()
                .filter(value -> !value.equals(citeAs) && !(term.equals("title") && value.equals(title())))
                .forEach(value -> {
                    boolean isChecksum = value.startsWith(CHECKSUM);
                    labelled.computeIfAbsent(
                                    isChecksum ? "Checksum (SHA-256)" : TemplateFormat.term(term),
                                    any -> new ArrayList<>())
                            .add(
                                    isChecksum
                                            ? value.substring(CHECKSUM.length())
                                            : value.replaceFirst("^([\\d-]{10})T([\\d:]{8})[.\\d]*Z$", "$1 $2 UTC"));
                }));
        return labelled;
    }

    /** For the landing page's head, both of HTTP and of HTML. */
    public List<Link> headLinks() {
        return Stream.concat(own(IN_HEADER), LandingLinks.linkSets(url())).toList();
    }

    List<Link> linksOfDescription() {
        return Stream.concat(Stream.of(Link.of("describes", url(), "text/html")), LandingLinks.linkSets(url()))
                .toList();
    }

    List<Link> linkSet() {
        return Stream.of(
                        own(Integer.MAX_VALUE).map(link -> link.from(url())),
                        items.stream()
                                .map(item -> LandingLinks.ofItem(url()).get(0).from(item.href())),
                        descriptions.stream()
                                .map(description ->
                                        linksOfDescription().get(0).from(url() + "/" + description.fileName())))
                .flatMap(Function.identity())
                .toList();
    }

    private Stream<Link> own(int most) {
        return Stream.of(
                        Stream.of(
                                Link.of("cite-as", citeAs),
                                Link.of("type", "https://schema.org/" + kind),
                                Link.of("type", "https://schema.org/AboutPage")),
                        uris("creator").limit(most).map(author -> Link.of("author", author)),
                        uris("license").limit(1).map(licence -> Link.of("license", licence)),
                        Stream.of(id)
                                .filter(any -> id.contains("/"))
                                .map(any -> Link.of(
                                        "collection",
                                        ArchiveUrls.landingPage(base, id.replaceFirst("/[^/]*$", "")),
                                        "text/html")),
                        Stream.of(Link.of("resourcesync", ArchiveUrls.capabilityList(base, collection()))),
                        descriptions.stream()
                                .map(description -> new Link(
                                        null,
                                        "describedby",
                                        url() + "/" + description.fileName(),
                                        "application/xml",
                                        description.profile)),
                        items.stream().limit(most))
                .flatMap(Function.identity());
    }

    /** A link needs a URI, so a creator or a licence in words is in the descriptions only. */
    private Stream<String> uris(String term) {
        return terms.getOrDefault(term, List.of()).stream()
                .filter(value -> value.matches("(?i)(https?://|urn:|info:|ark:|doi:)\\S{1,500}"))
                .distinct();
    }
}

package org.warcline.system.mirroring;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.MoreCollectors;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Markup;

/**
 * A ResourceSync document that has been shown to meet each MUST of the standard. It shares no code with the product.
 */
record Listing(Markup root) {
    private static final String TERMS = "http://www.openarchives.org/rs/terms/";

    static Listing at(String url, String... headers) throws IOException {
        Http reply = Http.get(url, headers);
        assertThat(reply.status()).as(url).isEqualTo(200);
        assertThat(reply.header("Content-Type")).startsWith("application/xml");
        return of(reply.body());
    }

    static Listing of(String xml) throws IOException {
        Listing listing = new Listing(Markup.of(xml));
        assertThat(xml.length()).isLessThan(50 << 20);
        listing.check();
        return listing;
    }

    String md(String name) {
        return root.only("md").get(name);
    }

    String link(String rel) {
        return root.children("ln").stream()
                .filter(link -> link.get("rel").equals(rel))
                .map(link -> link.get("href"))
                .collect(Collectors.joining(" "));
    }

    boolean isIndex() {
        return root.name().equals("sitemapindex");
    }

    List<Markup> entries() {
        return root.children(isIndex() ? "sitemap" : "url");
    }

    List<String> locs() {
        return entries().stream().map(entry -> entry.only("loc").text()).toList();
    }

    /** From a Capability List. */
    String offered(String capability) {
        return entries().stream()
                .filter(entry -> entry.only("md").get("capability").equals(capability))
                .collect(MoreCollectors.onlyElement())
                .only("loc")
                .text();
    }

    /** Its own entries, or those of all the lists that it is the index of. */
    List<Markup> allEntries() throws IOException {
        if (!isIndex()) {
            return entries();
        }
        List<Markup> all = new ArrayList<>();
        for (Markup entry : entries()) {
            Listing part = at(entry.only("loc").text());
            assertThat(List.of(part.isIndex(), part.md("capability"), part.link("up"), part.md("until")))
                    .containsExactly(
                            false,
                            md("capability"),
                            link("up"),
                            entry.only("md").get("until"));
            assertThat(part.link("index")).isNotEmpty();
            all.addAll(part.entries());
        }
        return all;
    }

    private void check() {
        assertThat(root.name()).isIn("urlset", "sitemapindex");
        assertThat(root.element().getNamespaceURI()).isEqualTo("http://www.sitemaps.org/schemas/sitemap/0.9");
        assertThat(root.only("md").element().getNamespaceURI()).isEqualTo(TERMS);
        assertThat(root.children().stream()
                        .map(Markup::name)
                        .dropWhile(Set.of("ln", "md")::contains)
                        .toList())
                .hasSameSizeAs(entries())
                .hasSizeLessThanOrEqualTo(50_000);
        assertThat(root.descendants("ln"))
                .allMatch(link -> !link.get("rel").isEmpty()
                        && URI.create(link.get("href")).isAbsolute());
        assertThat(entries())
                .allMatch(entry -> entry.children().get(0).name().equals("loc")
                        && entry.only("md").get("hash").matches("(sha-256:[0-9a-f]{64})?"));
        String capability = md("capability");
        assertThat(link("up"))
                .endsWith(
                        switch (capability) {
                            case "description" -> "";
                            case "capabilitylist" -> "/.well-known/resourcesync";
                            default -> "/capabilitylist.xml";
                        });
        if (capability.startsWith("resource")) {
            assertThat(Instant.parse(md("at"))).isBeforeOrEqualTo(Instant.now());
            assertThat(values("change")).allMatch(String::isEmpty);
        }
        switch (capability) {
            case "capabilitylist" ->
                assertThat(values("capability")).doesNotContain("").doesNotHaveDuplicates();
            case "resourcedump-manifest" -> assertThat(values("path")).allMatch(path -> path.startsWith("/"));
            case "changelist", "change-notification" -> checkChanges();
            default -> assertThat(capability).isIn("description", "resourcelist", "resourcedump");
        }
    }

    private void checkChanges() {
        Stream<String> times = Stream.of(
                        List.of(md("from")),
                        values(isIndex() ? "from" : "datetime"),
                        md("until").isEmpty() ? List.<String>of() : List.of(md("until")))
                .flatMap(List::stream);
        assertThat(times.map(Instant::parse)).isSorted();
        assertThat(values("change")).allMatch(change -> change.matches(isIndex() ? "" : "created|updated|deleted"));
    }

    List<String> values(String attribute) {
        return entries().stream().map(entry -> entry.only("md").get(attribute)).toList();
    }
}

package org.warcline.api.resourcesync;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.warcline.warc.fixture.Project;

class SitemapReaderTest {
    private static Sitemap parse(String xml) throws IOException {
        return SitemapReader.read(xml.getBytes(UTF_8), "http://example.org/list.xml");
    }

    @Test
    void everyExampleOfTheStandardParses() throws IOException {
        try (Stream<Path> files = Files.list(Project.shared("corpus/resourcesync"))) {
            assertThat(files.toList()).hasSizeGreaterThan(25).allSatisfy(file -> {
                String xml = Files.readString(file);
                Sitemap read = parse(xml);
                assertThat(read.entries())
                        .extracting(Sitemap.Entry::loc)
                        .isEqualTo(Pattern.compile("<loc>\\s*(.*?)\\s*</loc>")
                                .matcher(xml)
                                .results()
                                .map(loc -> loc.group(1))
                                .toList());
                assertThat(xml)
                        .contains(
                                "capability=\"" + read.capability() + "\"",
                                read.isIndex() ? "<sitemapindex" : "<urlset");
            });
        }
    }

    @Test
    void theStrongestHashCountsAndAnOldListsLastmodIsTheTimeOfItsChange() throws IOException {
        Sitemap.Entry entry = parse(
                        "<urlset xmlns:r='%s'><url><loc> a </loc><lastmod>2013-01-02T13:00+01:00</lastmod><r:md hash='md5:%s\n sha-256:%s'/></url></urlset>"
                                .formatted(Sitemap.RS, "0".repeat(32), "1".repeat(64)))
                .entries()
                .get(0);

        assertThat(entry.loc()).isEqualTo("http://example.org/a");
        assertThat(entry.hash().orElseThrow().hex()).isEqualTo("1".repeat(64));
        assertThat(entry.changed()).contains(Instant.parse("2013-01-02T12:00:00Z"));
    }

    @Test
    void aDtdAndTooManyEntriesAreRefused() {
        assertThatThrownBy(() -> parse("<!DOCTYPE urlset [<!ENTITY a 'b'>]><urlset><url><loc>&a;</loc></url></urlset>"))
                .hasMessageContainingAll("list.xml, line 1", "DTD");
        assertThatThrownBy(() -> parse("<urlset>" + "<url><loc>a</loc></url>".repeat(50_001) + "</urlset>"))
                .hasMessageContaining("more than 50,000 entries");
    }

    @Test
    void aFullListMayHaveSeveralAmpersandsInEachUrl() throws IOException {
        String list = "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>"
                + "<url><loc>http://example.org/?a&amp;b&amp;c&amp;d</loc></url>".repeat(50_000) + "</urlset>";

        assertThat(SitemapReader.read(list.getBytes(UTF_8), "http://example.org/list.xml")
                        .entries())
                .hasSize(50_000);
    }
}

package org.warcline.ingest.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ResourceSyncEndpointsTest {
    private final TestSite site = new TestSite();

    @AfterEach
    void stop() {
        site.close();
    }

    private String capabilities(String folder) {
        return site.put(
                folder + "/capabilitylist.xml",
                TestSite.list(
                        "capability='capabilitylist'",
                        List.of(site.entry(folder + "/all", "capability='resourcelist'"))));
    }

    private void describe(String... folders) {
        Stream.of(folders).forEach(this::capabilities);
        site.put(
                "/.well-known/resourcesync",
                TestSite.list(
                        "capability='description'",
                        Stream.of(folders)
                                .map(folder -> site.entry(folder + "/capabilitylist.xml", ""))
                                .toList()));
    }

    private String resourceList(String path) throws IOException {
        return ResourceSyncEndpoints.discover(site.reader(), site.url(path), "news")
                .orElseThrow()
                .resourceList();
    }

    @Test
    void theWellKnownDescriptionLeadsToTheSetWithTheCollectionsName() throws IOException {
        describe("/books", "/news");
        assertThat(resourceList("")).isEqualTo(site.url("/news/all"));
    }

    @Test
    void aWarclinesOnlyCollectionIsNotTakenForOneOfAnotherName() {
        describe("/resourcesync/default");
        assertThatThrownBy(() -> resourceList(""))
                .hasMessageContainingAll("no set of that name", "/resourcesync/default/capabilitylist.xml");
    }

    @Test
    void aPageLeadsToTheListsByItsHeaderOrItsHtml() throws IOException {
        site.put("/header", "text", "Link", "<" + capabilities("/a") + ">; rel=resourcesync");
        site.put("/html", "<link rel=resourcesync href=" + capabilities("/b") + ">");
        assertThat(resourceList("/header")).isEqualTo(site.url("/a/all"));
        assertThat(resourceList("/html")).isEqualTo(site.url("/b/all"));
    }

    @Test
    void robotsTxtIsTheLastResort() throws IOException {
        assertThatThrownBy(() -> resourceList("")).hasMessageContaining("Give the URL of a Capability List");
        String list = site.put("/all.xml", TestSite.list("capability='resourcelist'", List.of()));
        site.put("/robots.txt", "User-agent: *\nSitemap: " + list);
        assertThat(resourceList("")).isEqualTo(list);
    }

    @Test
    void jsonIsLeftToWasapi() throws IOException {
        assertThat(ResourceSyncEndpoints.discover(site.reader(), site.put("/webdata", " {}"), "news"))
                .isEmpty();
    }
}

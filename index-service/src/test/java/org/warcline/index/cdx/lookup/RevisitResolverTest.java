package org.warcline.index.cdx.lookup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.IndexFixture;
import org.warcline.warc.facts.Reference;

class RevisitResolverTest {
    private static IndexFixture fixture;

    @BeforeAll
    static void fill(@TempDir Path folder) throws IOException {
        fixture = new IndexFixture(folder);
    }

    @AfterAll
    static void close() {
        fixture.close();
    }

    private static Optional<StoredRecord> originalOf(String url, Reference reference) throws IOException {
        StoredRecord revisit = fixture.revisit(url, "20240601000000", reference);
        return new RevisitResolver(fixture.index()).original(revisit);
    }

    @Test
    void aUrlAndADateNameTheOriginal() throws IOException {
        StoredRecord named = fixture.response("http://dated.example/", "20240101000000", "old");
        fixture.response("http://dated.example/", "20240201000000", "new");
        assertThat(originalOf(
                        "http://dated.example/copy", new Reference(false, null, named.url(), "20240101000000", null)))
                .contains(named);
    }

    @Test
    void aRecordIdNamesTheOriginal() throws IOException {
        StoredRecord named = fixture.response("http://id.example/", "20240101000000", "first");
        fixture.response("http://id.example/", "20240201000000", "second");
        assertThat(originalOf(named.url(), new Reference(false, named.id(), null, null, null)))
                .contains(named);
    }

    @Test
    void aDigestAloneFindsAnOriginalUnderAnyUrl() throws IOException {
        StoredRecord original = fixture.response("http://far.example/", "20240101000000", "shared");
        assertThat(originalOf("http://near.example/", new Reference(false, null, null, null, "sha1:" + sha1("shared"))))
                .contains(original);
    }

    @Test
    void aCaptureWithAnotherDigestIsNeverTheOriginal() throws IOException {
        StoredRecord other = fixture.response("http://other.example/", "20240101000000", "other");
        assertThat(originalOf(
                        other.url(), new Reference(false, null, other.url(), "20240101000000", "sha1:" + sha1("lost"))))
                .isEmpty();
    }

    @Test
    void notModifiedMeansTheLastEarlierCaptureWithContent() throws IOException {
        String url = "http://unchanged.example/";
        fixture.response(url, "20240101000000", "older");
        StoredRecord last = fixture.response(url, "20240201000000", "last");
        fixture.response(url, "20240301000000", 500, "text/plain", "error");
        fixture.response(url, "20240701000000", "later");
        assertThat(originalOf(url, new Reference(true, null, null, null, "sha1:" + sha1(""))))
                .contains(last);
    }

    @Test
    void aChainOfRevisitsIsFollowedButACircleIsNot() throws IOException {
        StoredRecord original = fixture.response("http://chain.example/", "20240101000000", "chained");
        fixture.revisit(
                "http://chain.example/2",
                "20240201000000",
                new Reference(false, null, original.url(), "20240101000000", null));
        fixture.revisit(
                "http://circle.example/a",
                "20240201000000",
                new Reference(false, null, "http://circle.example/b", "20240601000000", null));
        assertThat(originalOf(
                        "http://chain.example/3",
                        new Reference(false, null, "http://chain.example/2", "20240201000000", null)))
                .contains(original);
        assertThat(originalOf(
                        "http://circle.example/b",
                        new Reference(false, null, "http://circle.example/a", "20240201000000", null)))
                .isEmpty();
    }

    @Test
    void aBlockedOriginalIsNotListedButStillSuppliesItsPayload() throws IOException {
        StoredRecord blocked = fixture.response("http://blocked.example/", "20240101000000", "hidden");
        fixture.block("blocked.example/*");
        assertThat(fixture.index().exact(blocked.capture().key(), "")).isExhausted();
        assertThat(originalOf("http://open.example/", new Reference(false, null, null, null, "sha1:" + sha1("hidden"))))
                .contains(blocked);
    }
}

package org.warcline.index.cdx;

import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.junit.jupiter.api.Assertions;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.takedown.Takedown;
import org.warcline.events.Channel;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.StoredRecord;
import org.warcline.events.run.StreamsRunner;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.LocalShard;
import org.warcline.index.cdx.store.IndexTopology;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.record.Digest;
import org.warcline.warc.url.UrlKey;

/** A real shard that a test fills with captures, without a broker and without stored files. */
public final class IndexFixture implements AutoCloseable {
    public static final String COLLECTION = "c";

    private final TopologyTestDriver driver;
    private final Holdings holdings;
    private long nextOrdinal;

    public IndexFixture(Path folder) throws IOException {
        Properties settings = new Properties();
        settings.putAll(StreamsRunner.BYTES_AS_THEY_ARE);
        settings.put(StreamsConfig.STATE_DIR_CONFIG, folder.resolve("state").toString());
        driver = new TopologyTestDriver(
                IndexTopology.build(Channel.USUAL_PREFIX, (collection, partition) -> {}, () -> true), settings);
        holdings = new Archive(new FolderStore(folder.resolve("archive")), new Scratch(folder)).collection(COLLECTION);
        send(new ArchivedEvent.ReplayEnd(ArchivedEvent.ALL_COLLECTIONS, "first"));
    }

    public CdxIndex index() throws IOException {
        ReadOnlyKeyValueStore<Bytes, byte[]> store = driver.getKeyValueStore(IndexTopology.STORE);
        return new CdxIndex(holdings, () -> List.of(new LocalShard(store, Assertions::fail)));
    }

    public StoredRecord response(String url, String timestamp, String payload) {
        return response(url, timestamp, 200, "text/plain", payload);
    }

    public StoredRecord response(String url, String timestamp, int status, String mime, String payload) {
        return add(
                "response",
                url,
                new Capture(UrlKey.of(url), timestamp, mime, status, sha1(payload)),
                hex("SHA-256", payload),
                null);
    }

    /** A revisit that Warcline has put in the place of a duplicate. */
    public StoredRecord duplicate(String url, String timestamp, String payload) {
        return add(
                "revisit",
                url,
                new Capture(UrlKey.of(url), timestamp, Capture.REVISIT, 200, sha1(payload)),
                hex("SHA-256", payload),
                null);
    }

    /** A revisit that a crawler wrote. */
    public StoredRecord revisit(String url, String timestamp, Reference original) {
        String digest = Digest.parse(original.digest())
                .filter(Digest::isSha1)
                .map(Digest::base32)
                .orElse(null);
        return add(
                "revisit", url, new Capture(UrlKey.of(url), timestamp, Capture.REVISIT, 200, digest), null, original);
    }

    public void block(String pattern) throws IOException {
        holdings.log().order(new Takedown(Takedown.BLOCK, pattern, "", "", "A complaint", "The registrar", null, null));
        holdings.currentRules();
    }

    private StoredRecord add(String type, String url, Capture capture, String sha256, Reference original) {
        long ordinal = nextOrdinal++;
        StoredRecord record = new StoredRecord(
                COLLECTION,
                "5".repeat(64),
                ordinal,
                1,
                "a.warc.gz",
                100 * ordinal,
                100,
                type,
                "<urn:record:" + ordinal + ">",
                url,
                capture,
                sha256,
                original,
                null,
                null,
                false);
        send(record);
        return record;
    }

    private void send(ArchivedEvent event) {
        driver.createInputTopic(Topic.ARCHIVED.name(), new StringSerializer(), new ByteArraySerializer())
                .pipeInput(event.key(), Topic.ARCHIVED.encode(event));
    }

    @Override
    public void close() {
        driver.close();
    }
}

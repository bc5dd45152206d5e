package org.warcline.index.cdx.shard;

import com.google.common.net.HostAndPort;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.HostInfo;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.http.Outgoing;

/** A shard that another replica has open. */
record RemoteShard(HttpClient http, HostInfo owner, int partition, String token) implements ShardStore {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** Keys and values are in Base64. */
    record RangeRequest(String from, String to, boolean reverse, int limit) {}

    record Pair(String key, String value) {
        static Pair of(KeyValue<Bytes, byte[]> found) {
            return new Pair(encode(found.key), encode(Bytes.wrap(found.value)));
        }
    }

    private static String encode(Bytes bytes) {
        return Base64.getEncoder().encodeToString(bytes.get());
    }

    static Bytes decode(String text) {
        return Bytes.wrap(Base64.getDecoder().decode(text));
    }

    @Override
    public byte @Nullable [] get(Bytes key) {
        List<KeyValue<Bytes, byte[]>> found = range(key, key, false, 1);
        return found.isEmpty() ? null : found.get(0).value;
    }

    @Override
    public List<KeyValue<Bytes, byte[]>> range(Bytes from, Bytes to, boolean reverse, int limit) {
        URI url = URI.create(
                "http://" + HostAndPort.fromParts(owner.host(), owner.port()) + "/internal/shards/" + partition);
        try {
            byte[] reply = Outgoing.post(
                    http,
                    url,
                    token,
                    Json.compact(new RangeRequest(encode(from), encode(to), reverse, limit)),
                    PATIENCE);
            return Arrays.stream(Json.MAPPER.readValue(reply, Pair[].class))
                    .map(pair ->
                            KeyValue.pair(decode(pair.key), decode(pair.value).get()))
                    .toList();
        } catch (IOException e) {
            throw new IndexUnavailableException(
                    "the shard " + partition + " is at another replica, and " + Failures.describe(e));
        }
    }
}

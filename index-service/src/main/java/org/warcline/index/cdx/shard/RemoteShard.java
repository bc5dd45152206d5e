package org.warcline.index.cdx.shard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.HostAndPort;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.HostInfo;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.HttpReply;
import org.warcline.api.http.HttpTransport;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.index.cdx.store.IndexUnavailableException;

/** A shard that another replica has open. */
record RemoteShard(HostInfo owner, int partition, String token) implements ShardStore {
    private static final HttpTransport HTTP = new HttpTransport(Duration.ofSeconds(3), Duration.ofSeconds(10));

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
        Map<String, String> headers = token.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + token);
        try (HttpReply reply =
                HTTP.post(url, headers, Json.compact(new RangeRequest(encode(from), encode(to), reverse, limit)))) {
            if (!reply.isSuccess()) {
                throw new IOException("status %s: %s"
                        .formatted(reply.status(), new String(reply.body().readNBytes(300), UTF_8).strip()));
            }
            return Arrays.stream(Json.MAPPER.readValue(reply.body(), Pair[].class))
                    .map(pair ->
                            KeyValue.pair(decode(pair.key), decode(pair.value).get()))
                    .toList();
        } catch (IOException e) {
            throw new IndexUnavailableException("the shard " + partition + " is at the replica " + url.getRawAuthority()
                    + ", which does not give it (" + Failures.describe(e) + ")");
        }
    }
}

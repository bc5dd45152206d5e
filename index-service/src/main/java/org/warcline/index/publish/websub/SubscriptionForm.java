package org.warcline.index.publish.websub;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;

/** What a subscriber posts to the hub (WebSub, section 5.1). */
record SubscriptionForm(
        Mode mode, String topic, URI callback, @Nullable String secret, Duration lease) {

    private static final Duration USUAL_LEASE = Duration.ofDays(10);
    private static final Duration LONGEST_LEASE = Duration.ofDays(30);

    enum Mode {
        SUBSCRIBE,
        UNSUBSCRIBE
    }

    static SubscriptionForm parse(String body) {
        Map<String, List<String>> fields = new QueryStringDecoder(body, false).parameters();
        String secret = field(fields, "hub.secret");
        if (secret != null && secret.getBytes(UTF_8).length >= 200) {
            throw new InvalidParameterException("hub.secret", "must be under 200 bytes");
        }
        String topic = required(fields, "hub.topic");
        String seconds = field(fields, "hub.lease_seconds");
        return new SubscriptionForm(
                ParameterParser.choice("hub.mode", required(fields, "hub.mode"), Mode.class),
                topic,
                ParameterParser.valid(
                        "hub.callback", HttpUrl.of(required(fields, "hub.callback")), "an HTTP or HTTPS URL"),
                secret,
                seconds == null
                        ? USUAL_LEASE
                        : Duration.ofSeconds(Math.min(
                                LONGEST_LEASE.toSeconds(),
                                ParameterParser.number("hub.lease_seconds", seconds, 1, Long.MAX_VALUE))));
    }

    private static @Nullable String field(Map<String, List<String>> fields, String name) {
        return ParameterParser.single(name, fields.getOrDefault(name, List.of()));
    }

    private static String required(Map<String, List<String>> fields, String name) {
        return ParameterParser.required(name, field(fields, name));
    }
}

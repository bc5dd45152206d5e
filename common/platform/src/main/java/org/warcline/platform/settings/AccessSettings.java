package org.warcline.platform.settings;

import com.google.common.base.Ascii;
import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.warcline.platform.settings.value.Secret;

/**
 * Who may do what. A grant is a role and a collection, as in {@code reader:news}, or a role and {@code *} for all. Here
 * {@code NAME} is the name of a client, a group or an access point.
 *
 * @param groups The grants of the people whose OpenID Connect token names this group. Case does not matter.
 * @param trustedProxies The addresses or ranges of the proxies whose {@code X-Forwarded-For} is believed.
 * @param sessionTime How long a sign-in to the console lasts.
 * @param anonymousRate How many requests a minute one address may send to one replica without a token. With 0 there is no limit.
 */
@ConfigurationProperties("warcline.access")
@Introspected
public record AccessSettings(
        Map<String, Client> clients,
        Map<String, List<String>> groups,
        Map<String, Point> points,
        List<String> trustedProxies,
        @Bindable(defaultValue = "12 h") Duration sessionTime,

        @Bindable(defaultValue = "0") @Min(0) @Max(1_000_000)
        int anonymousRate) {
    /**
     * A program that is known by its token.
     *
     * @param token The client's token.
     * @param oldToken A second token that is accepted too, while the first is being replaced.
     * @param grants A list of the client's grants.
     * @param point An access point at which the client counts as being, from whichever address it calls.
     */
    public record Client(Secret token, Secret oldToken, List<String> grants, String point) {
        public List<Secret> tokens() {
            return Stream.of(token, oldToken).filter(Secret::isSet).distinct().toList();
        }

        /** As the names of settings are read. */
        public String pointName() {
            return Ascii.toLowerCase(point).replace('_', '-');
        }
    }

    /**
     * A place, such as a reading room.
     *
     * @param addresses A list of the access point's addresses, or of ranges such as {@code 192.0.2.0/24}.
     * @param grants A list of the grants that everybody has there.
     */
    public record Point(List<String> addresses, List<String> grants) {}
}

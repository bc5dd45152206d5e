package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.warcline.platform.settings.value.Secret;
import org.warcline.platform.settings.value.WhenUnset;

/**
 * The index, and the outside indexes that it fills.
 *
 * @param replicas How many processes of index-service there are.
 * @param advertisedHost The name or address at which the other replicas reach this one, on its port.
 */
@ConfigurationProperties("warcline.index")
@Introspected
public record IndexSettings(
        @Bindable(defaultValue = "1") @Min(1) @Max(10_000) int replicas,
        @WhenUnset("host") Optional<String> advertisedHost,
        Solr solr,
        Feed feed) {

    /**
     * Solr, as the back end of search.
     *
     * @param url A Solr collection to use for search.
     * @param user The user name for Solr.
     * @param password The password of that user.
     */
    @ConfigurationProperties("solr")
    @Introspected
    public record Solr(Optional<URI> url, Optional<String> user, Secret password) {}

    /**
     * An OutbackCDX that is kept up to date.
     *
     * @param url An OutbackCDX to which index lines are posted.
     * @param token A Bearer token for that OutbackCDX.
     * @param collections A list of the collections whose lines are posted, or {@code *} for all, private ones included.
     */
    @ConfigurationProperties("feed")
    @Introspected
    public record Feed(
            Optional<URI> url,
            Secret token,
            @Bindable(defaultValue = "*") List<String> collections) {
        public boolean takes(String collection) {
            return collections.contains("*") || collections.contains(collection);
        }
    }
}

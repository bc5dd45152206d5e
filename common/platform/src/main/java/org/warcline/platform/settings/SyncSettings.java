package org.warcline.platform.settings;

import com.google.common.collect.Sets;
import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.warcline.platform.settings.value.Interval;
import org.warcline.platform.settings.value.PerCollection;
import org.warcline.platform.settings.value.Secret;

/**
 * Sources that collections are kept up with.
 *
 * @param sources The URL of a ResourceSync or WASAPI source to harvest into this collection.
 * @param mirrors The URL of another Warcline whose collection this one mirrors.
 * @param tokens The token for that source, or {@code user:password}.
 * @param hosts A list of other hosts that the documents of a source may lead to.
 * @param interval The pause between two polls of a source, or {@code off}.
 */
@ConfigurationProperties("warcline.sync")
@Introspected
public record SyncSettings(
        Map<String, String> sources,
        Map<String, String> mirrors,
        Map<String, Secret> tokens,
        List<String> hosts,
        @Bindable(defaultValue = "15 min") Interval interval) {

    public Set<String> collections() {
        return Sets.union(sources.keySet(), mirrors.keySet());
    }

    public Optional<Secret> token(String collection) {
        return PerCollection.find(tokens, collection);
    }
}

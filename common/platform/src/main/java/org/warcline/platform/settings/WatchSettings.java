package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.warcline.platform.settings.value.PerCollection;
import org.warcline.platform.settings.value.WhenUnset;

/**
 * Folders that crawlers write to.
 *
 * @param folders A list of folders to watch for this collection.
 * @param interval The pause between two scans of the watched folders.
 * @param settleTime How long a finished file must stay unchanged before it is submitted. Keep it above the 60 s for which NFS caches attributes.
 * @param openTime The same for a file that is named {@code .open}, or that ends inside a record.
 * @param removeAfter Removes the crawler's copy of a file once it can be restored exactly and has been unchanged for this long.
 * @param live Whether the captures in a file replay while its crawler is still writing it.
 * @param attach A list of patterns, such as {@code crawl.log} or {@code reports/*.txt}, for the files in the watched folders that are attached to their crawl.
 */
@ConfigurationProperties("warcline.watch")
@Introspected
public record WatchSettings(
        Map<String, List<String>> folders,
        @Bindable(defaultValue = "10 s") Duration interval,
        @Bindable(defaultValue = "90 s") Duration settleTime,
        @Bindable(defaultValue = "6 h") Duration openTime,
        @WhenUnset("never") Map<String, Duration> removeAfter,
        @Bindable(defaultValue = "true") boolean live,
        Map<String, List<String>> attach) {

    public Optional<Duration> removeAfter(String collection) {
        return PerCollection.find(removeAfter, collection);
    }
}

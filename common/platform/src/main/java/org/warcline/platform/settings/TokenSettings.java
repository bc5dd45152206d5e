package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import org.warcline.platform.settings.value.Secret;

/**
 * The tokens that clients present.
 *
 * @param read The token that may read every collection.
 * @param write The token that may do everything.
 * @param mirror The token that may read every collection, and also the files that hold blocked captures.
 */
@ConfigurationProperties("warcline.tokens")
@Introspected
public record TokenSettings(Secret read, Secret write, Secret mirror) {

    public boolean anySet() {
        return read.isSet() || write.isSet() || mirror.isSet();
    }
}

package org.warcline.archive.takedown;

import com.google.common.collect.Comparators;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a block has besides its pattern and its period. A plain block has none of it.
 *
 * @param embargo it hides only the captures that are younger than this, such as {@code 1 y}
 * @param expires the moment at which it ends by itself
 * @param except the access points at which it does not hold
 * @param notice what readers are told in place of a capture
 */
public record BlockTerms(
        @Nullable String embargo,
        @Nullable String expires,
        @Nullable List<String> except,
        @Nullable String notice) {
    /** The part of a block's scope that is hidden from a viewer. Empty if the block does not hold for them. */
    Optional<Scope> hiddenOf(Scope scope, Viewer viewer) {
        if (hasExpired(viewer.now()) || (except != null && !Collections.disjoint(except, viewer.points()))) {
            return Optional.empty();
        }
        // An embargo that cannot be read hides all that it could cover.
        String young = Optional.ofNullable(embargo)
                .flatMap(Embargo::parse)
                .map(age -> age.firstHidden(viewer.now()))
                .orElse("");
        return Optional.of(new Scope(scope.pattern(), Comparators.max(scope.from(), young), scope.to()));
    }

    public boolean hasExpired(Instant now) {
        return expires != null && !now.isBefore(Instant.parse(expires));
    }
}

package org.warcline.index.publish.oai.items;

import java.util.Set;
import java.util.stream.Stream;

/** Names the groups of readers between whom the rules can differ: with or without a grant, and at each access point. */
public final class AudienceNames {
    /** Stands for no access point. */
    static final String ANYWHERE = "";

    private AudienceNames() {}

    /** Those who see what is shown at an access point. */
    static Set<String> at(String point, boolean isPublic) {
        return isPublic ? Set.of(name(point, true), name(point, false)) : Set.of(name(point, true));
    }

    /** Whether a caller could see an item at any time, and so may be told that it is deleted. */
    public static boolean couldSee(Item item, boolean hasGrant, Set<String> points) {
        return Stream.concat(Stream.of(ANYWHERE), points.stream())
                .anyMatch(point -> item.audiences().contains(name(point, hasGrant)));
    }

    private static String name(String point, boolean hasGrant) {
        return (hasGrant ? "readers@" : "public@") + point;
    }
}

package org.warcline.index.urls;

import java.util.List;
import java.util.stream.Stream;
import org.warcline.api.link.Link;
import org.warcline.api.link.LinkSet;

/** The Signposting links that lead to a landing page. */
public final class LandingLinks {

    private LandingLinks() {}

    /** What a file or a memento says of the thing that it is an item of. */
    public static List<Link> ofItem(String landingPage) {
        return Stream.concat(Stream.of(Link.of("collection", landingPage, "text/html")), linkSets(landingPage))
                .toList();
    }

    public static Stream<Link> linkSets(String landingPage) {
        return Stream.of(
                Link.of("linkset", landingPage + "/linkset", LinkSet.TEXT),
                Link.of("linkset", landingPage + "/linkset.json", LinkSet.JSON));
    }
}

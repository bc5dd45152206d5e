package org.warcline.index.view;

import java.util.List;
import java.util.regex.Pattern;
import org.warcline.index.urls.ViewUrls;

/**
 * The Content-Security-Policy of the frame. Its content keeps this service's origin, so that its requests carry the
 * reader's session. That is safe only because it can run no script and send no form.
 *
 * @param sources the only places that it may load from
 */
record FramePolicy(String sources) {
    /** A policy has no way to name any other host, such as an IPv6 address. */
    private static final Pattern HOST = Pattern.compile("[A-Za-z0-9.-]+(:\\d+)?");

    /** @param hosts under which a browser may know this service. A proxy may have changed the one in the request */
    static FramePolicy of(String collection, List<String> hosts) {
        List<String> sources = hosts.stream()
                .distinct()
                .filter(HOST.asMatchPredicate())
                .map(host -> host + ViewUrls.root(collection))
                .toList();
        return new FramePolicy(sources.isEmpty() ? "'self'" : String.join(" ", sources));
    }

    /** @param isRewritten whether its links lead into the archive, and so may replace the page with the banner */
    String ofContent(boolean isRewritten) {
        return "sandbox allow-same-origin allow-downloads"
                + (isRewritten ? " allow-top-navigation-by-user-activation" : "")
                + "; default-src 'none'; style-src % data: 'unsafe-inline'; img-src % data:; font-src % data:; media-src % data:; frame-src %; object-src %"
                        .replace("%", sources)
                + "; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
    }

    /** It keeps the frame from being led anywhere else. */
    String ofBanner() {
        return "frame-src " + sources;
    }
}

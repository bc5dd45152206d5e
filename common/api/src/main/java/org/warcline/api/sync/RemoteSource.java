package org.warcline.api.sync;

import com.google.common.base.Strings;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.AllowedUrls;
import org.warcline.api.http.Download;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Holdings;
import org.warcline.archive.verify.Repair;
import org.warcline.warc.framing.RefusedException;

/**
 * Another archive, as sync and a repair name it.
 *
 * @param credentials a token, or {@code user:password}
 * @param hosts others that its documents may lead to
 */
public record RemoteSource(
        String url, @Nullable String credentials, @Nullable List<String> hosts) {
    /** Asks a Warcline with no tokens for its blocked records too. With tokens, the mirror token does that. */
    public static final String MIRROR_HEADER = "Warcline-Mirror";

    public URI uri() throws RefusedException {
        return HttpUrl.of(url)
                .orElseThrow(() -> new RefusedException(
                        "the source must be an HTTP or HTTPS URL, with no user or password in it."));
    }

    /** @param everywhere whether the other hosts that are named one by one get the credentials too */
    public HttpFetcher fetcher(boolean everywhere, boolean mirrors) throws RefusedException {
        List<String> own = List.of(AllowedUrls.origin(uri()));
        AllowedUrls allowed = new AllowedUrls(
                Stream.concat(own.stream(), Stream.ofNullable(hosts).flatMap(List::stream))
                        .toList(),
                "--allow-host or sync.hosts");
        return new HttpFetcher(
                allowed,
                new AllowedUrls(
                        everywhere
                                ? allowed.entries().stream()
                                        .filter(entry -> !AllowedUrls.isDomain(entry))
                                        .toList()
                                : own,
                        ""),
                Strings.nullToEmpty(credentials),
                mirrors ? Map.of(MIRROR_HEADER, "1") : Map.of());
    }

    /**
     * Mends a collection from the Warcline that this names: by its address, or by the Capability List of a collection
     * of another name.
     */
    public Repair repair(Holdings holdings) throws RefusedException {
        HttpFetcher fetcher = fetcher(false, true);
        String given = uri().toString().replaceFirst("/(\\.well-known/resourcesync)?$", "");
        String files = given.contains("/resourcesync/")
                ? given.replaceFirst("/resourcesync/([^/]+).*", "/files/$1/")
                : given + "/files/" + holdings.name() + "/";
        return new Repair(
                holdings,
                (path, draft) -> {
                    try (Download download = Download.of(
                            fetcher,
                            URI.create(files + path),
                            null,
                            holdings.scratch().folder(),
                            Long.MAX_VALUE / 2)) {
                        download.feed(draft);
                    }
                },
                files);
    }

    @Override
    public String toString() {
        return HttpUrl.shown(url);
    }
}

package org.warcline.ingest.input;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.AllowedUrls;
import org.warcline.api.http.Download;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Failures;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.archive.store.Store;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.StoreOpener;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.Octets;

/** Opens the path or URL that a message on Kafka names, if it lies under one of {@code submissions.roots}. */
@Singleton
public final class InputLocations {
    private final Settings settings;
    private final Map<String, String> collectionOfRoot = new HashMap<>();
    private final Map<String, Store> buckets = new ConcurrentHashMap<>();
    private final AllowedUrls hosts;

    public InputLocations(Settings settings) {
        this.settings = settings;
        settings.submissions()
                .roots()
                .forEach((collection, roots) -> roots.forEach(root -> collectionOfRoot.put(root, collection)));
        this.hosts = new AllowedUrls(
                collectionOfRoot.keySet().stream()
                        .filter(InputLocations::isHttp)
                        .toList(),
                "submissions.roots");
        collectionOfRoot.keySet().stream().filter(S3Endpoint::isLocation).forEach(this::bucket);
    }

    private static boolean isHttp(String location) {
        return location.matches("(?is)https?://.*");
    }

    /** The collection of the longest root that holds a location. Empty if there is none, and it must not be read. */
    public Optional<String> collectionOf(String location) {
        Optional<String> root = isHttp(location)
                ? HttpUrl.of(location).flatMap(hosts::find)
                : collectionOfRoot.keySet().stream()
                        .filter(one -> InputRoots.holds(settings.data(), one, location))
                        .max(Comparator.comparingInt(String::length));
        return root.map(collectionOfRoot::get);
    }

    /** The location for logs and receipts, without the parts of a URL that may be secret. */
    public static String shown(String location) {
        return isHttp(location) ? HttpUrl.shown(location) : location;
    }

    public static String name(String location) {
        return OfferedFile.nameIn(
                isHttp(location) || location.startsWith("file:")
                        ? Octets.decode(Octets.unescape(Octets.encode(HttpUrl.shown(location))))
                        : location);
    }

    public InputStream open(String location, @Nullable Digest checksum, long sizeLimit) throws IOException {
        if (collectionOf(location).isEmpty()) {
            throw new RefusedException(
                    "it is not among the places that may be read. Add its folder, host or bucket to submissions.roots.");
        }
        if (isHttp(location)) {
            Download download = Download.of(
                    HttpFetcher.within(hosts),
                    HttpUrl.of(location).orElseThrow(),
                    checksum,
                    settings.downloads(),
                    sizeLimit);
            return Pieces.of(Files.newInputStream(download.file()), download);
        }
        try {
            if (!location.startsWith("s3://")
                    && Files.exists(InputRoots.file(location))
                    && !Files.isRegularFile(InputRoots.file(location))) {
                throw new RefusedException("it is not an ordinary file. Name each file in a message of its own.");
            }
            RandomAccessInput input = location.startsWith("s3://")
                    ? bucket(location).open(location.split("/", 4)[3])
                    : RandomAccessInput.open(InputRoots.file(location));
            return Pieces.of(Bytes.of(input).stream(), input);
        } catch (NoSuchFileException | AccessDeniedException e) {
            throw new RefusedException(Failures.describe(e) + ". Check the path.");
        }
    }

    private Store bucket(String location) {
        return buckets.computeIfAbsent(location.split("/", 4)[2], name -> StoreOpener.s3(settings, "s3://" + name));
    }
}

package org.warcline.platform.settings.loading;

import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.warcline.archive.adopted.ExternalFiles;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.archive.store.Store;
import org.warcline.platform.settings.Settings;
import org.warcline.warc.bytes.RandomAccessInput;

/** Reads paths, and objects at the S3 server that the settings name. */
public final class ConfiguredExternalFiles implements ExternalFiles {
    private final Settings settings;
    private final Map<String, Store> buckets = new ConcurrentHashMap<>();

    public ConfiguredExternalFiles(Settings settings) {
        this.settings = settings;
    }

    @Override
    public RandomAccessInput open(String location, long offset, long length) throws IOException {
        return S3Endpoint.isLocation(location)
                ? bucket(location).open(S3Endpoint.keyOf(location), offset, length)
                : LOCAL.open(location, offset, length);
    }

    @Override
    public Instant modified(String location) throws IOException {
        return S3Endpoint.isLocation(location)
                ? bucket(location).modified(S3Endpoint.keyOf(location))
                : LOCAL.modified(location);
    }

    private Store bucket(String location) throws IOException {
        try {
            return buckets.computeIfAbsent(
                    S3Endpoint.bucketOf(location), name -> StoreOpener.s3(settings, "s3://" + name));
        } catch (SettingsException e) {
            throw new IOException(location + " cannot be read. " + e.getMessage(), e);
        }
    }
}

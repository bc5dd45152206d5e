package org.warcline.platform.config;

import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.archive.store.Store;

/** Opens the stores that the settings name. */
public final class StoreSettings {
    private StoreSettings() {}

    static void check(Settings settings) {
        String archive = settings.text(Setting.ARCHIVE);
        if (S3Endpoint.isLocation(archive)) {
            endpoint(settings);
        } else if (archive.isEmpty() || archive.contains("://")) {
            throw settings.wrong(Setting.ARCHIVE, "a folder, or a location such as s3://bucket/prefix");
        }
    }

    public static Store archive(Settings settings) {
        String archive = settings.text(Setting.ARCHIVE);
        return S3Endpoint.isLocation(archive)
                ? s3(settings, archive)
                : new FolderStore(settings.data().resolve(archive));
    }

    public static Store s3(Settings settings, String location) {
        return endpoint(settings).store(location, settings.work().resolve("scratch"));
    }

    private static S3Endpoint endpoint(Settings settings) {
        // The SDK's search ends at the instance's metadata service, a host that the settings do not name.
        if (!(settings.has(Setting.S3_ACCESS_KEY) && settings.has(Setting.S3_SECRET_KEY))
                && !settings.flag(Setting.S3_FIND_CREDENTIALS)) {
            throw new SettingsException(
                    "S3 needs credentials. Set s3.access-key and s3.secret-key, or set s3.find-credentials to true for those that the AWS SDK finds.");
        }
        return new S3Endpoint(
                settings.url(Setting.S3_ENDPOINT).orElse(null),
                settings.text(Setting.S3_REGION),
                settings.text(Setting.S3_ACCESS_KEY),
                settings.text(Setting.S3_SECRET_KEY));
    }
}

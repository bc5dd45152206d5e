package org.warcline.platform.settings.loading;

import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.archive.store.Store;
import org.warcline.platform.settings.S3Settings;
import org.warcline.platform.settings.Settings;

/** Opens the stores that the settings name. */
public final class StoreOpener {

    private StoreOpener() {}

    public static Store archive(Settings settings) {
        return S3Endpoint.isLocation(settings.archive())
                ? s3(settings, settings.archive())
                : new FolderStore(settings.data().resolve(settings.archive()));
    }

    public static Store s3(Settings settings, String location) {
        return endpoint(settings).store(location, settings.scratch());
    }

    public static S3Endpoint endpoint(Settings settings) {
        S3Settings s3 = settings.s3();
        requireCredentials(s3);
        return new S3Endpoint(
                s3.endpoint().orElse(null),
                s3.region(),
                s3.accessKey().orElse(""),
                s3.secretKey().text());
    }

    /** The SDK's own search ends at the instance's metadata service, a host that the settings do not name. */
    static void requireCredentials(S3Settings s3) {
        if (!(s3.accessKey().isPresent() && s3.secretKey().isSet()) && !s3.findCredentials()) {
            throw new SettingsException(
                    "S3 needs credentials. Set s3.access-key and s3.secret-key, or set s3.find-credentials to true for those that the AWS SDK finds.");
        }
    }
}

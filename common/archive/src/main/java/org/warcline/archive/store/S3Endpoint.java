package org.warcline.archive.store;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/**
 * How to reach S3.
 *
 * @param url null for Amazon's own
 * @param accessKey empty to let the SDK look for credentials, which may ask the instance's metadata service
 */
public record S3Endpoint(@Nullable URI url, String region, String accessKey, String secretKey) {
    private static final Pattern LOCATION = Pattern.compile("(?s)s3://([A-Za-z0-9][\\w.-]{1,254})(?:/(.*))?");

    public static boolean isLocation(String text) {
        return LOCATION.matcher(text).matches();
    }

    /** The store at a location such as {@code s3://bucket/prefix}. Its drafts are written in a local folder. */
    public S3Store store(String location, Path drafts) {
        String prefix = CharMatcher.is('/').trimTrailingFrom(keyOf(location));
        return new S3Store(
                new S3Bucket(client(), bucketOf(location)),
                prefix.isEmpty() ? "" : prefix + "/",
                new FolderStore(drafts));
    }

    public static String bucketOf(String location) {
        return partsOf(location).group(1);
    }

    /** The key or the prefix that follows the bucket. It is empty if there is none. */
    public static String keyOf(String location) {
        return requireNonNullElse(partsOf(location).group(2), "");
    }

    private static Matcher partsOf(String location) {
        Matcher parts = LOCATION.matcher(location);
        Preconditions.checkArgument(parts.matches(), "%s is no location such as s3://bucket/prefix", location);
        return parts;
    }

    /** The SDK tries each request again, with growing pauses, before it reports a failure. */
    public S3Client client() {
        S3ClientBuilder builder = S3Client.builder()
                .region(Region.of(region))
                .credentialsProvider(
                        accessKey.isEmpty()
                                ? DefaultCredentialsProvider.builder().build()
                                : StaticCredentialsProvider.create(AwsBasicCredentials.create(accessKey, secretKey)))
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .connectionTimeout(Duration.ofSeconds(3))
                        .socketTimeout(Duration.ofSeconds(30)))
                // Uploads carry Content-MD5 instead, which every S3 server knows.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .serviceConfiguration(s3 -> s3.chunkedEncodingEnabled(false).pathStyleAccessEnabled(url != null));
        return (url == null ? builder : builder.endpointOverride(url)).build();
    }

    @Override
    public String toString() {
        return url + " in " + region;
    }
}

package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import java.net.URI;
import java.util.Optional;
import org.warcline.platform.settings.value.Secret;
import org.warcline.platform.settings.value.WhenUnset;

/**
 * How to reach S3, for the archive and for all {@code s3://} inputs.
 *
 * @param endpoint The URL of the S3 service, for the archive and for all {@code s3://} inputs.
 * @param region The S3 region.
 * @param accessKey The access key for S3.
 * @param secretKey The secret key for S3.
 * @param findCredentials Lets the AWS SDK look for credentials. Its search may end at the metadata service of the instance.
 */
@ConfigurationProperties("warcline.s3")
@Introspected
public record S3Settings(
        @WhenUnset("Amazon's") Optional<URI> endpoint,
        @Bindable(defaultValue = "us-east-1") String region,
        Optional<String> accessKey,
        Secret secretKey,
        @Bindable(defaultValue = "false") boolean findCredentials) {}

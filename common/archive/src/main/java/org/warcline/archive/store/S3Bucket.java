package org.warcline.archive.store;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import org.warcline.archive.Failures;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** A bucket, with the SDK's failures put in a store's terms. */
record S3Bucket(S3Client client, String name, ReadAhead readAhead, RecentObjects recent) {
    S3Bucket(S3Client client, String name) {
        this(client, name, ReadAhead.forThisHeap(), new RecentObjects());
    }

    interface Request<T> {
        T send(S3Client client) throws IOException;
    }

    /** S3 has answered with a status that says no. */
    static final class StatusException extends IOException {
        private static final long serialVersionUID = 1L;

        final int status;

        StatusException(int status, String message) {
            super(message);
            this.status = status;
        }
    }

    <T> T send(String key, Request<T> request) throws IOException {
        try {
            return request.send(client);
        } catch (S3Exception e) {
            if (e.statusCode() == 404
                    && !(e instanceof NoSuchBucketException)
                    && !"NoSuchUpload".equals(e.awsErrorDetails().errorCode())) {
                throw new NoSuchFileException(describe(key));
            }
            if ("InvalidObjectState".equals(e.awsErrorDetails().errorCode())) {
                throw new OfflineFileException(key);
            }
            throw new StatusException(
                    e.statusCode(),
                    "%s: S3 answered with status %s, %s"
                            .formatted(
                                    describe(key),
                                    e.statusCode(),
                                    requireNonNullElse(e.awsErrorDetails().errorMessage(), "and gave no reason")));
        } catch (SdkException | IOException | UncheckedIOException e) {
            // It gets no cause, or a connection that ended early would pass for a file that is cut short.
            IOException failure = new IOException("%s: S3 does not answer (%s)"
                    .formatted(describe(key), Failures.describe(Throwables.getRootCause(e))));
            failure.addSuppressed(e);
            throw failure;
        }
    }

    HeadObjectResponse head(String key) throws IOException {
        return send(key, s3 -> s3.headObject(head -> head.bucket(name).key(key)));
    }

    String describe(String key) {
        return "s3://" + name + "/" + key;
    }
}

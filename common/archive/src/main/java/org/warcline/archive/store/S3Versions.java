package org.warcline.archive.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.warcline.archive.Failures;
import software.amazon.awssdk.services.s3.model.DeleteObjectResponse;
import software.amazon.awssdk.services.s3.model.GetBucketVersioningResponse;
import software.amazon.awssdk.services.s3.model.ListObjectVersionsResponse;

/**
 * Deletes objects with their old versions. On a bucket with versioning, a plain delete only adds a marker. The reply
 * says so, which finds versioning that is switched on later, or whose setting may not be read, at no cost to a bucket
 * without it.
 */
final class S3Versions {
    private enum Versioning {
        UNKNOWN,
        OFF,
        ON
    }

    private final S3Bucket bucket;
    private final AtomicReference<Versioning> versioning = new AtomicReference<>(Versioning.UNKNOWN);

    S3Versions(S3Bucket bucket) {
        this.bucket = bucket;
    }

    /** Returns why old versions may remain, if they may. */
    Optional<String> purge(String key) throws IOException {
        // The versions go first. After a marker the file looks gone, and a process that is killed then would not
        // return.
        Versioning known = versioning();
        Optional<String> refusal = known == Versioning.OFF ? Optional.empty() : deleteVersions(key);
        if (known == Versioning.ON && refusal.isEmpty()) {
            return refusal;
        }
        DeleteObjectResponse reply = bucket.send(
                key,
                s3 -> s3.deleteObject(delete -> delete.bucket(bucket.name()).key(key)));
        if (!Boolean.TRUE.equals(reply.deleteMarker())) {
            versioning.compareAndSet(Versioning.UNKNOWN, Versioning.OFF);
            return versioning.get() == Versioning.ON ? refusal : Optional.empty();
        }
        versioning.set(Versioning.ON);
        return refusal.isPresent() ? refusal : deleteVersions(key);
    }

    /** MinIO's reply to a delete shows no marker while versioning is suspended, so the bucket is asked as well. */
    private Versioning versioning() throws IOException {
        if (versioning.get() == Versioning.UNKNOWN) {
            try {
                GetBucketVersioningResponse reply =
                        bucket.send("", s3 -> s3.getBucketVersioning(get -> get.bucket(bucket.name())));
                versioning.compareAndSet(Versioning.UNKNOWN, reply.status() == null ? Versioning.OFF : Versioning.ON);
            } catch (S3Bucket.StatusException e) {
                if (!isRefusal(e.status)) {
                    throw e;
                }
            } catch (NoSuchFileException noSuchRequest) {
                // The reply to the delete will tell.
            }
        }
        return requireNonNull(versioning.get());
    }

    /** The oldest first and the markers last, so that no earlier content ever shows again. */
    private Optional<String> deleteVersions(String key) throws IOException {
        try {
            for (String version : versions(key)) {
                bucket.send(
                        key,
                        s3 -> s3.deleteObject(
                                delete -> delete.bucket(bucket.name()).key(key).versionId(version)));
            }
            return Optional.empty();
        } catch (S3Bucket.StatusException e) {
            if (isRefusal(e.status)) {
                return Optional.of(Failures.describe(e));
            }
            throw e;
        } catch (NoSuchFileException deletedByAnother) {
            return Optional.empty();
        }
    }

    /** A missing right is 403. Object Lock is 403 at Amazon and 400 at MinIO. Some servers have no such request. */
    private static boolean isRefusal(int status) {
        return Set.of(400, 403, 405, 501).contains(status);
    }

    private List<String> versions(String key) throws IOException {
        List<String> contents = new ArrayList<>();
        List<String> markers = new ArrayList<>();
        return bucket.send(key, s3 -> {
            for (ListObjectVersionsResponse page : s3.listObjectVersionsPaginator(
                    list -> list.bucket(bucket.name()).prefix(key))) {
                page.versions().stream()
                        .filter(version -> version.key().equals(key))
                        .forEach(version -> contents.add(0, version.versionId()));
                page.deleteMarkers().stream()
                        .filter(marker -> marker.key().equals(key))
                        .forEach(marker -> markers.add(marker.versionId()));
            }
            List<String> all =
                    Stream.concat(contents.stream(), markers.stream()).toList();
            // An object that was stored without versioning has the version "null".
            if (all.stream().anyMatch(version -> !"null".equals(version))) {
                versioning.set(Versioning.ON);
            }
            return all;
        });
    }
}

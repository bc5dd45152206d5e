package org.warcline.platform.doctor;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.warcline.archive.Failures;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.S3Endpoint;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.ExpirationStatus;
import software.amazon.awssdk.services.s3.model.LifecycleRule;
import software.amazon.awssdk.services.s3.model.LifecycleRuleFilter;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.TransitionStorageClass;

/** Judges a bucket's versioning, Object Lock and lifecycle rules. */
final class BucketChecks {
    private static final String LIFECYCLE = "lifecycle rules";
    private static final Set<TransitionStorageClass> OFFLINE =
            Set.of(TransitionStorageClass.GLACIER, TransitionStorageClass.DEEP_ARCHIVE);

    private BucketChecks() {}

    /** @param location such as s3://bucket/prefix */
    static List<CheckResult> of(S3Client s3, String location, List<String> collections) {
        String bucket = S3Endpoint.bucketOf(location);
        String prefix = (CharMatcher.is('/').trimFrom(S3Endpoint.keyOf(location)) + "/").replaceFirst("^/", "");
        try {
            return judge(
                    prefix,
                    collections,
                    s3.getBucketVersioning(get -> get.bucket(bucket)).status() != null,
                    unlessAbsent(
                            () -> s3.getObjectLockConfiguration(get -> get.bucket(bucket))
                                            .objectLockConfiguration()
                                            .rule()
                                    != null,
                            false),
                    unlessAbsent(
                            () -> s3.getBucketLifecycleConfiguration(get -> get.bucket(bucket))
                                    .rules(),
                            List.<LifecycleRule>of()));
        } catch (SdkException e) {
            return List.of(
                    CheckResult.warning(
                            LIFECYCLE,
                            "The bucket's settings cannot be read (" + Failures.describe(e) + ").",
                            "Allow s3:GetBucketVersioning, s3:GetLifecycleConfiguration and s3:GetBucketObjectLockConfiguration."));
        }
    }

    private static <T> T unlessAbsent(Supplier<T> setting, T absent) {
        try {
            return setting.get();
        } catch (S3Exception e) {
            if (e.statusCode() == 404 && !(e instanceof NoSuchBucketException)) {
                return absent;
            }
            throw e;
        }
    }

    /** @param prefix the archive's, empty or with a slash at its end */
    static List<CheckResult> judge(
            String prefix,
            List<String> collections,
            boolean isVersioned,
            boolean locksObjects,
            List<LifecycleRule> all) {
        List<LifecycleRule> rules = all.stream()
                .filter(rule -> rule.status() == ExpirationStatus.ENABLED
                        && (prefixOf(rule).startsWith(prefix) || prefix.startsWith(prefixOf(rule))))
                .toList();
        List<CheckResult> found = new ArrayList<>();
        for (LifecycleRule rule : rules) {
            if (rule.expiration() != null
                    && (rule.expiration().days() != null || rule.expiration().date() != null)) {
                found.add(CheckResult.problem(
                        LIFECYCLE,
                        "The rule \"" + rule.id() + "\" deletes files of the archive.",
                        "Take its Expiration away."));
            }
            if (rule.transitions().stream().anyMatch(transition -> OFFLINE.contains(transition.storageClass()))
                    && !prefixOf(rule)
                            .matches(Pattern.quote(prefix) + "[^/]+/(" + ArchiveLayout.WARCS + "|"
                                    + ArchiveLayout.ORIGINALS + ")/.*")) {
                found.add(CheckResult.problem(
                        LIFECYCLE,
                        "The rule \"" + rule.id() + "\" takes files offline that Warcline must be able to read.",
                        "Limit it to the warcs/ or originals/ of a collection."));
            }
        }
        if (rules.stream().noneMatch(rule -> rule.abortIncompleteMultipartUpload() != null)) {
            found.add(
                    CheckResult.warning(
                            LIFECYCLE,
                            "An upload that a kill breaks off is kept and billed.",
                            "Add a rule that aborts incomplete multipart uploads after a day. MinIO takes no such rule, and needs none."));
        }
        if (found.isEmpty()) {
            found.add(CheckResult.ok(LIFECYCLE, "None deletes a file or takes a needed one offline."));
        }
        found.add(isVersioned ? oldVersions(prefix, collections, rules) : CheckResult.ok("versioning", "It is off."));
        if (locksObjects) {
            found.add(CheckResult.warning(
                    "Object Lock",
                    "An erased file's old version stays until its retention ends.",
                    "Choose a retention that your duty to erase allows, and watch status --failed."));
        }
        return found;
    }

    private static CheckResult oldVersions(String prefix, List<String> collections, List<LifecycleRule> rules) {
        List<String> expired = rules.stream()
                .filter(rule -> rule.noncurrentVersionExpiration() != null)
                .map(BucketChecks::prefixOf)
                .toList();
        return (collections.isEmpty() ? List.of("default") : collections)
                .stream()
                        .flatMap(name -> Stream.of(ArchiveLayout.INCOMING, ArchiveLayout.LOCAL)
                                .map(folder -> prefix + name + "/" + folder + "/"))
                        .filter(folder -> expired.stream().noneMatch(folder::startsWith))
                        .findFirst()
                        .map(folder -> CheckResult.warning(
                                "versioning",
                                "Old versions of the working files in " + folder + " are kept for good.",
                                "Expire noncurrent versions in each collection's incoming/ and local/."))
                        .orElseGet(() -> CheckResult.ok(
                                "versioning", "It is on, and the old versions of working files expire."));
    }

    @SuppressWarnings("deprecation") // Older rules have their prefix outside the filter.
    private static String prefixOf(LifecycleRule rule) {
        LifecycleRuleFilter filter = rule.filter();
        return Strings.nullToEmpty(
                filter == null
                        ? rule.prefix()
                        : filter.and() != null ? filter.and().prefix() : filter.prefix());
    }
}

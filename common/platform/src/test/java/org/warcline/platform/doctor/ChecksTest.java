package org.warcline.platform.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.s3.model.ExpirationStatus;
import software.amazon.awssdk.services.s3.model.LifecycleRule;
import software.amazon.awssdk.services.s3.model.Transition;
import software.amazon.awssdk.services.s3.model.TransitionStorageClass;

class ChecksTest {
    private static final LifecycleRule ABORTS = rule("").abortIncompleteMultipartUpload(
                    abort -> abort.daysAfterInitiation(1))
            .build();

    private static LifecycleRule.Builder rule(String prefix) {
        return LifecycleRule.builder()
                .id("a rule")
                .status(ExpirationStatus.ENABLED)
                .filter(filter -> filter.prefix(prefix));
    }

    private static CheckResult.Grade worst(boolean isVersioned, LifecycleRule... rules) {
        return BucketChecks.judge("web/", List.of("news"), isVersioned, false, List.of(rules)).stream()
                .map(CheckResult::grade)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "'', PROBLEM, PROBLEM",
        "web/news/log/, PROBLEM, PROBLEM",
        "web/news/warcs/, PROBLEM, OK",
        "other/, OK, OK"
    })
    void aRuleMayDeleteNothingAndTakeOnlyRecordsOffline(
            String prefix, CheckResult.Grade deleting, CheckResult.Grade freezing) {
        assertThat(worst(
                        false,
                        ABORTS,
                        rule(prefix).expiration(expiry -> expiry.days(30)).build()))
                .isEqualTo(deleting);
        assertThat(worst(
                        false,
                        ABORTS,
                        rule(prefix)
                                .transitions(Transition.builder()
                                        .days(30)
                                        .storageClass(TransitionStorageClass.DEEP_ARCHIVE)
                                        .build())
                                .build()))
                .isEqualTo(freezing);
    }

    @Test
    void leftoversThatAreBilledGetAWarning() {
        assertThat(List.of(worst(false), worst(true, ABORTS))).containsOnly(CheckResult.Grade.WARNING);
        assertThat(worst(
                        true, ABORTS, expiresOldVersions("web/news/local/"), expiresOldVersions("web/other/incoming/")))
                .isEqualTo(CheckResult.Grade.WARNING);
        assertThat(worst(true, ABORTS, expiresOldVersions("web/news/local/"), expiresOldVersions("web/news/incoming/")))
                .isEqualTo(CheckResult.Grade.OK);
    }

    private static LifecycleRule expiresOldVersions(String prefix) {
        return rule(prefix)
                .noncurrentVersionExpiration(expiry -> expiry.noncurrentDays(1))
                .build();
    }

    /** The options are those of nfs(5). */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/srv/our archive/a|rw,hard|PROBLEM",
                "/srv/our archive|rw,hard,lookupcache=pos|OK",
                "/srv/our archive|soft,lookupcache=none|PROBLEM",
                "/srv/our archive|hard,nocto,lookupcache=pos|PROBLEM",
                "/srv/our archives|rw,soft|OK"
            })
    void anNfsMountMustBeHardAndForgetMissingFiles(Path archive, String options, CheckResult.Grade grade) {
        assertThat(FolderChecks.nfs(
                                archive,
                                List.of(
                                        "/dev/sda / ext4 rw 0 0",
                                        "filer:/a /srv/our\\040archive nfs4 " + options + " 0 0"))
                        .grade())
                .isEqualTo(grade);
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 2, OK", "3, 3, 1, PROBLEM", "3, 2, 2, WARNING", "3, 1, 2, PROBLEM", "1, 1, 1, WARNING"})
    void aTopicMustOutlastABroker(int replicas, int inSync, int least, CheckResult.Grade grade) {
        assertThat(KafkaChecks.judge(List.of(new KafkaChecks.TopicState("warcline.captures", replicas, inSync, least)))
                        .grade())
                .isEqualTo(grade);
    }

    @ParameterizedTest
    @CsvSource({"-60, PROBLEM", "-1, OK", "12, OK", "70, PROBLEM"})
    void theTimeOfASlowWriteIsNoSkew(int stored, CheckResult.Grade grade) {
        assertThat(DeploymentChecks.clocks(Instant.EPOCH, Instant.ofEpochSecond(stored), Instant.ofEpochSecond(10))
                        .grade())
                .isEqualTo(grade);
    }
}

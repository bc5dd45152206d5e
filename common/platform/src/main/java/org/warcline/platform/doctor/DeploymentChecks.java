package org.warcline.platform.doctor;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Archive;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.archive.store.Store;
import org.warcline.events.Bus;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.KafkaClusterConfig;
import org.warcline.platform.settings.loading.StoreOpener;
import software.amazon.awssdk.services.s3.S3Client;

/** Checks what every service depends on. It writes one small file into the archive, and removes it again. */
public record DeploymentChecks(Settings settings, Clock clock) {
    private static final String WRITES = "conditional writes";

    /** Leases and datestamps are counted in seconds. */
    private static final Duration LARGEST_SKEW = Duration.ofSeconds(5);

    public List<CheckResult> run() throws IOException {
        Store archive = StoreOpener.archive(settings);
        List<CheckResult> all = new ArrayList<>(tryWriting(archive));
        long least = settings.ingest().minFreeSpace();
        if (S3Endpoint.isLocation(settings.archive())) {
            try (S3Client s3 = StoreOpener.endpoint(settings).client()) {
                all.addAll(BucketChecks.of(s3, settings.archive(), collections(archive)));
            }
        } else {
            FolderChecks.nfs(settings.data().resolve(settings.archive())).ifPresent(all::add);
            all.add(FolderChecks.space("the archive", settings.data().resolve(settings.archive()), least));
        }
        all.add(FolderChecks.space("work", settings.work(), least));
        if (settings.kafka().bootstrapServers().isPresent()) {
            try (Bus bus =
                    new Bus(new Bus.Config(KafkaClusterConfig.of(settings.kafka()), settings.work(), "doctor"))) {
                all.add(KafkaChecks.of(bus));
            }
        }
        return all;
    }

    private static List<String> collections(Store archive) {
        try {
            return archive.list("").stream().filter(Archive::isName).toList();
        } catch (IOException reportedAlready) {
            return List.of();
        }
    }

    private List<CheckResult> tryWriting(Store archive) {
        String probe = ".doctor-" + UUID.randomUUID();
        try {
            try {
                Instant before = clock.instant();
                boolean keepsFirst = archive.put(probe, new byte[] {1}) && !archive.put(probe, new byte[] {2});
                return List.of(
                        keepsFirst
                                ? CheckResult.ok(WRITES, archive.describe("") + " refuses to overwrite a file.")
                                : CheckResult.problem(
                                        WRITES,
                                        "The archive lets a file be overwritten.",
                                        "Use a store that has conditional writes."),
                        clocks(before, archive.modified(probe), clock.instant()));
            } finally {
                archive.purge(probe);
            }
        } catch (IOException | UnsupportedOperationException e) {
            return List.of(CheckResult.failed(
                    "archive",
                    e,
                    S3Endpoint.isLocation(settings.archive())
                            ? "See that the bucket exists, and check s3.endpoint, the keys and their policy."
                            : "It must be a folder with hard links, to which this user can write."));
        }
    }

    /** @param stored the store's date for a file that was written between the other two times */
    static CheckResult clocks(Instant before, Instant stored, Instant after) {
        Duration skew = Comparators.max(Duration.between(stored, before), Duration.between(after, stored));
        return skew.compareTo(LARGEST_SKEW) > 0
                ? CheckResult.problem(
                        "clock",
                        "This machine's clock and the archive's differ by " + HumanFormat.duration(skew) + ".",
                        "Set both by NTP.")
                : CheckResult.ok("clock", "It agrees with the one that dates the archive's files.");
    }
}

package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;

/**
 * Damage to work/ that a running pipeline meets, or that a killed one leaves. Damage to RocksDB needs a server in a
 * process of its own: this one's cache has the sound blocks, which it would use for any copy of the same file.
 */
@Tag("slow")
class StateRecoveryTest {
    private final PreparedFolder prepared = PreparedFolder.shared();

    @TempDir
    Path data;

    @BeforeEach
    void copy() throws IOException {
        prepared.copyTo(data);
    }

    private Path largest(String pattern) throws IOException {
        return PreparedFolder.workFiles(data, pattern).get(0);
    }

    /** Returns how many answers were errors. */
    private int damageWhileOpen(Path folder, String pattern, double where) throws IOException {
        try (Child serving = Server.serve(folder)) {
            Server server = Server.of(serving, folder);
            Server.awaitReady(server.url());
            for (Path file : PreparedFolder.workFiles(folder, pattern)) {
                WorkDamage.FLIP.applyTo(file, where);
            }
            int errors = prepared.awaitRightAnswers(server);
            prepared.assertDeduplicates(server);
            return errors;
        }
    }

    /** Work in the background can meet the damage first, or have the block in its cache. Then a new server is tried. */
    @ParameterizedTest
    @ValueSource(strings = {"/(cdx|holders)/.*\\.sst", "/text/.*\\.doc"})
    void storesThatAreDamagedWhileTheyAreOpenGiveNoShortAnswer(String pattern, @TempDir Path copies)
            throws IOException {
        int errors = 0;
        for (int tries = 1; errors == 0 && tries <= 5; tries++) {
            errors = damageWhileOpen(prepared.copyTo(copies.resolve("try" + tries)), pattern, 0.1 * tries);
        }
        assertThat(errors).as("answers that were errors").isPositive();
    }

    @Test
    void afterARebuildNoDamageIsLeftForAQueryToFind() throws Exception {
        WorkDamage.FLIP.applyTo(largest("/cdx/.*\\.sst"), 0.1);
        WorkDamage.CUT.applyTo(largest("/segments_.*"), 0.5);
        try (Child serving = Server.serve(data)) {
            Server server = Server.of(serving, data);
            Run rebuild = CompletableFuture.supplyAsync(() -> Run.of("rebuild", "--server", server.url()))
                    .get(Long.getLong("wait.seconds", 180), TimeUnit.SECONDS);

            assertThat(rebuild.ok().out())
                    .contains("Rebuilt the collection \"curated\"", "Rebuilt the collection \"plain\"");
            assertThat(prepared.awaitRightAnswers(server)).isZero();
            assertThat(serving.stop().err()).contains("warcline.index is discarded");
        }
    }

    @Test
    void aLogOfTheBrokerThatWasCutShortAfterAKillIsNoticed() throws IOException {
        try (Child killed = Server.serve(data)) {
            Server.awaitReady(Server.of(killed, data).url());
        }
        WorkDamage.CUT.applyTo(largest("cdx-changelog-0/.*\\.log"), 0.5);

        try (InProcess running = InProcess.serve(data)) {
            prepared.awaitRightAnswers(running.server());
        }
    }

    @Test
    void aServerStartsAfreshWhenItMeetsADamagedMessage() throws IOException {
        // The shards must then be restored from the changelog. Without its checksums, only a reader sees the flip.
        for (Path file : PreparedFolder.workFiles(data, "(/cdx/.*|kafka-checksums)")) {
            Files.delete(file);
        }
        WorkDamage.FLIP.applyTo(largest("cdx-changelog-0/.*\\.log"), 0.3);

        try (Child serving = Server.serve(data)) {
            prepared.awaitRightAnswers(Server.of(serving, data));

            assertThat(serving.stop().err())
                    .contains(
                            "is discarded and made again from the archive",
                            "submissions and captures must be sent again");
        }
    }
}

package org.warcline.archive.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.verify.Repair;
import org.warcline.archive.verify.Verification;
import org.warcline.archive.verify.Verifier;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.UrlKey;

class LogDamageTest {
    private static final String BLOCKED = "http://example.org/secret";

    @TempDir
    Path root;

    private Holdings open() {
        return new Archive(new FolderStore(root), new Scratch(root)).collection("news");
    }

    private Path file(String path) {
        return root.resolve("news").resolve(path);
    }

    private void step(String name) throws IOException {
        Holdings holdings = open();
        new Step(holdings.store(), holdings.log(), name, 0).log();
    }

    /** Five entries, of which the third makes the collection private again and the last is a block. */
    @BeforeEach
    void write() throws IOException {
        open().log().change(new CollectionSettings.Change(null, null, null, null, true));
        step("first");
        open().log().change(new CollectionSettings.Change(null, null, null, null, false));
        step("second");
        open().log().order(new Takedown(Takedown.BLOCK, BLOCKED, "", "", "A complaint", "registrar", null, null));
    }

    private void assertRulesHold() throws IOException {
        Rules rules = open().currentRules();
        assertThat(rules.takedowns().hide(UrlKey.of(BLOCKED), "20240305101500")).isTrue();
        assertThat(rules.settings().open()).isFalse();
    }

    private void assertClosedBy(long entry) {
        for (ThrowingCallable use : List.<ThrowingCallable>of(
                () -> open().currentRules(), () -> open().log().settings())) {
            assertThatThrownBy(use)
                    .isInstanceOf(ClosedCollectionException.class)
                    .hasMessageContaining(Log.path(entry));
        }
    }

    private void cut(String path) throws IOException {
        Files.write(file(path), Arrays.copyOf(Files.readAllBytes(file(path)), 40));
    }

    /** Makes the log one that has neither copies nor checksums, as version 0.1.0 wrote it. */
    private void asReleased() throws IOException {
        String previous = null;
        for (long number = 1, last = open().log().last(); number <= last; number++) {
            ObjectNode entry =
                    (ObjectNode) Json.MAPPER.readTree(file(Log.path(number)).toFile());
            entry.remove("crc32c");
            Files.write(
                    file(Log.path(number)), Json.document(previous == null ? entry : entry.put("previous", previous)));
            previous = open().store().measure(Log.path(number)).sha256();
        }
        MoreFiles.deleteRecursively(file("local"), RecursiveDeleteOption.ALLOW_INSECURE);
    }

    /** Appends as version 0.1.0 did when it could not read the fifth entry. */
    private void appendPastTheBlock() throws IOException {
        LogEntry sixth = new LogEntry(
                6,
                WarcDate.now(),
                "third",
                null,
                List.of(),
                List.of(),
                null,
                null,
                new TreeMap<>(Map.of(LogEntry.SETTINGS, 3L)),
                open().store().measure(Log.path(5)).sha256());
        Files.write(file(Log.path(6)), Json.compact(sixth));
    }

    @Test
    void anyOneFileThatIsFlippedCutOrDeletedChangesNoRuleAndIsMended() throws IOException {
        for (String path : open().store().walk("")) {
            byte[] sound = Files.readAllBytes(file(path));
            for (String damaged : Arrays.asList(Octs.flip(Octs.text(sound), sound.length / 2), "", null)) {
                Files.delete(file(path));
                if (damaged != null) {
                    Files.write(file(path), Octs.bytes(damaged));
                }
                if (damaged != null || path.startsWith("log/")) {
                    assertThat(Verifier.verify(open()).problems())
                            .extracting(Verification.Problem::path)
                            .containsExactly(path);
                }
                assertRulesHold();
                assertThat(open().log().last()).isEqualTo(5);
                open().log().mend(Long.parseLong(path.replaceAll("\\D", "")));
                assertThat(file(path)).hasBinaryContent(sound);
            }
        }
    }

    @Test
    void theNumberOfALostEntryIsNotUsedAgainAndItsRepairIsOnRecord() throws IOException {
        Files.delete(file(Log.path(5)));
        step("third");

        assertThat(open().log().require(6).step()).isEqualTo("third");
        assertRulesHold();
        assertThat(Verifier.verify(open()).problems()).isEmpty();
        assertThat(new Concerns(open()).all())
                .extracting(Concern::kind, Concern::subject)
                .containsExactly(tuple("repaired", Log.path(5)));
        assertThat(open().store().list("local/repairs")).hasSize(1);
    }

    @Test
    void aRunningProcessPutsTheLastEntryBack() throws IOException {
        Holdings running = open();
        running.currentRules();
        Files.delete(file(Log.path(5)));

        assertThat(running.currentRules().takedowns().blocks()).hasSize(1);
        assertThat(file(Log.path(5))).exists();
    }

    @Test
    void aRepairNeedsNoOtherArchive() throws IOException {
        cut(Log.path(2));
        cut(StoredEntry.copyPath(4));

        Verification after = Repair.fromSecondCopies(open()).run();

        assertThat(after.repaired()).containsExactly(Log.path(2), StoredEntry.copyPath(4));
        assertThat(after.problems()).isEmpty();
    }

    @Test
    void withBothFilesDamagedNothingIsReadOrWrittenUntilOneIsBack() throws IOException {
        byte[] sound = Files.readAllBytes(file(Log.path(5)));
        Files.delete(file(Log.path(5)));
        cut(StoredEntry.copyPath(5));

        assertThatThrownBy(() -> open().currentRules())
                .isInstanceOf(ClosedCollectionException.class)
                .hasMessageContaining(StoredEntry.copyPath(5));
        assertThatThrownBy(() -> step("third")).isInstanceOf(ClosedCollectionException.class);

        Files.write(file(Log.path(5)), sound);
        step("third");
        assertRulesHold();
        assertThat(Verifier.verify(open()).problems()).isEmpty();
    }

    @Test
    void aReleasedLogGetsItsCopiesWhenItIsFirstRead() throws IOException {
        asReleased();
        assertRulesHold();
        MoreFiles.deleteRecursively(file("log"), RecursiveDeleteOption.ALLOW_INSECURE);
        assertRulesHold();
    }

    @Test
    void aReleasedLogWhoseLastEntryIsCutIsClosed() throws IOException {
        asReleased();
        cut(Log.path(5));
        assertClosedBy(5);
    }

    @Test
    void aReleasedEntryThatHasChangedAndIsStillJsonClosesTheCollection() throws IOException {
        asReleased();
        Files.writeString(
                file(Log.path(3)),
                Files.readString(file(Log.path(3))).replace("\"public\" : false", "\"public\" : true"));
        assertClosedBy(3);
    }

    @Test
    void aBlockThatTheReleasePassedOverHoldsAgainOnceItsEntryIsBack() throws IOException {
        asReleased();
        byte[] sound = Files.readAllBytes(file(Log.path(5)));
        cut(Log.path(5));
        appendPastTheBlock();
        assertClosedBy(5);

        Files.write(file(Log.path(5)), sound);
        assertRulesHold();
        step("fourth");
        assertRulesHold();
    }

    @Test
    void aBlockHoldsThatAnOldProcessPassesOverBesideNewOnes() throws IOException {
        cut(Log.path(5));
        appendPastTheBlock();
        assertRulesHold();
        assertRulesHold();
    }

    @Test
    void aBlockWhoseNumberAnOldProcessHasUsedAgainClosesTheCollection() throws IOException {
        LogEntry fourth = open().log().require(4);
        Files.write(
                file(Log.path(5)),
                Json.compact(new LogEntry(
                        5,
                        fourth.at(),
                        "other",
                        null,
                        List.of(),
                        List.of(),
                        null,
                        null,
                        fourth.latest(),
                        open().log().file(4).sha256())));
        appendPastTheBlock();
        assertClosedBy(5);
    }
}

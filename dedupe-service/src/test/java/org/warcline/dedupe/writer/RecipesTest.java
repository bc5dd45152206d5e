package org.warcline.dedupe.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.zip;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.status.DiskUsage;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.fixture.Encoders;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class RecipesTest {
    private static final String BODY = Encoders.prose(new Random(1), 40_000);

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private static Rec page(String name) {
        return Rec.response("http://example.org/" + name, BODY);
    }

    private static String wacz(String name) throws IOException {
        return zip(
                "archive/data.warc.gz",
                gzip(Rec.warcinfo(), page(name)),
                "pages/pages.jsonl",
                "{\"title\":\"" + name + "\"}");
    }

    @Test
    void aFileWithoutDuplicatesIsItsOwnArchiveCopyAndNeedsNoRecipes() throws IOException {
        String file = gzip(Rec.warcinfo(), page("a"));
        Receipt receipt = archive.receipt(archive.ingest(file));

        assertThat(receipt.released().recipes()).isNull();
        assertThat(receipt.isExact()).isTrue();
        archive.assertRestores(file);
    }

    @Test
    void twoPackagesOfOneSiteTakeLessRoomThanTheyCameIn() throws IOException {
        String first = wacz("a");
        String second = wacz("b");
        archive.ingest(first);
        archive.ingest(second);

        DiskUsage usage = DiskUsage.measure(archive.holdings().store(), "");
        assertThat(usage.originals()).isZero();
        assertThat(usage.records()).isLessThan((first.length() + second.length()) * 6L / 10);
        archive.assertRestores(first);
        archive.assertRestores(second);
    }

    @Test
    void plainAndNestedEntriesOfAPackageAreNotKeptTwiceEither() throws IOException {
        String file = zip("a.warc", plain(page("a"), page("b")), "inner.wacz", wacz("c"));

        assertThat(archive.duplicates(archive.ingest(file))).containsExactly(1, 3);
        assertThat(archive.files("originals")).isEmpty();
        archive.assertRestores(file);
    }

    @Test
    void anUncompressedFileNeedsNeitherRecipesNorAnOriginal() throws IOException {
        String file = plain(page("a").version("warc/1.0"), page("b"));

        assertThat(archive.ingest(file).original()).isEmpty();
        assertThat(archive.files("receipts")).noneMatch(Receipts::isRecipes);
        archive.assertRestores(file);
    }

    @Test
    void aRecordInSeveralMembersIsKeptAsItsOwnRecipe() throws IOException {
        String record = page("b").text();
        String file = gzip(page("a")) + gzip(record.substring(0, 900)) + gzip(record.substring(900));

        assertThat(archive.duplicates(archive.ingest(file))).containsExactly(1);
        archive.assertRestores(file);
    }

    @Test
    void whatNoRecipeCanRebuildIsKeptInOriginals() throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(deflated)) {
            zip.putNextEntry(new ZipEntry("archive/data.warc.gz"));
            zip.write(Octs.bytes(gzip(page("e"))));
        }
        List<String> files = List.of(
                gzip(plain(page("a"), page("b"))),
                Octs.text(Zstd.compress(Octs.bytes(plain(page("c"), page("d"))))),
                Octs.text(deflated.toByteArray()));

        for (String file : files) {
            assertThat(archive.ingest(file).original()).isPresent();
            archive.assertRestores(file);
        }
    }

    @Test
    void aLostOriginalIsNamedAndNotReplacedByTheSameContent() throws IOException {
        Accepted submission = archive.ingest(gzip(plain(page("a"), page("b"))));
        Files.delete(archive.path(submission.originalPath()));

        assertThatThrownBy(() -> archive.restore(submission))
                .hasMessageContaining(submission.originalPath() + " is missing");
    }

    @Test
    void withoutExactRestoreOrDuringAnUpgradeOnlyTheContentComesBack() throws IOException {
        String duringUpgrade = gzip(page("a"), page("b"));
        archive.announcer.setAllKnowRecipes(false);
        Accepted first = archive.ingest(duringUpgrade);
        archive.announcer.setAllKnowRecipes(true);
        archive.setExact(false);
        Accepted second = archive.ingest(page("c"));
        Accepted oneStream = archive.ingest(gzip(plain(page("d"), page("e"))));

        for (Accepted submission : List.of(first, second, oneStream)) {
            assertThat(archive.receipt(submission).isExact()).isFalse();
            assertThat(hex("SHA-256", Octs.uncompressed(archive.restore(submission))))
                    .isEqualTo(submission.framing().uncompressedSha256());
        }
        assertThat(archive.ingest(wacz("f")).original()).isPresent();
        assertThat(archive.files("receipts")).noneMatch(Receipts::isRecipes);
    }

    @Test
    @Timeout(120)
    void cutOrFlippedRecipesGiveAnErrorThatNamesThemAndNeverAWrongFile() throws IOException {
        String file = gzip(page("a"), page("b")) + gzip("") + gzip(page("c"));
        Accepted submission = archive.ingest(file);
        Path path = archive.recipes(submission);
        String sound = Octs.read(path);
        String content = Octs.uncompressed(sound);
        List<String> damaged = new ArrayList<>();
        for (int at = 0; at < sound.length(); at += 3) {
            damaged.addAll(List.of(sound.substring(0, at), Octs.flip(sound, at)));
        }
        // The same behind a sound gzip trailer, which no longer gives the damage away.
        for (int at = 0; at < content.length(); at += 3) {
            damaged.addAll(List.of(gzip(content.substring(0, at)), gzip(Octs.flip(content, at))));
        }

        List<String> errors = new ArrayList<>();
        for (String recipes : damaged) {
            Files.write(path, Octs.bytes(recipes));
            try {
                assertThat(archive.restore(submission)).isEqualTo(file);
            } catch (IOException e) {
                errors.add(e.getMessage());
            }
        }

        assertThat(errors)
                .hasSizeGreaterThan(damaged.size() * 9 / 10)
                .allMatch(message ->
                        message.startsWith(path.toString()) || message.contains("does not have the SHA-256"));
        ByteArrayOutputStream sameContent = new ByteArrayOutputStream();
        new Restorer(archive.holdings()).write(submission, sameContent, false);
        assertThat(Octs.uncompressed(Octs.text(sameContent.toByteArray()))).isEqualTo(Octs.uncompressed(file));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFileIsRestoredWithoutTheRecordTableOfItsOriginals(boolean isDeleted) throws IOException {
        Path table = archive.path(
                archive.copy(archive.ingest(Rec.warcinfo(), page("a"))).table().path());
        String file = gzip(page("b"), page("c"));
        Accepted borrower = archive.ingest(file);

        if (isDeleted) {
            Files.delete(table);
        } else {
            archive.damage(table, 40);
        }

        assertThat(archive.restore(borrower)).isEqualTo(file);
    }
}

package org.warcline.index.catalog.update;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.DiskUsage;
import org.warcline.archive.status.Status;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.platform.state.StateDatabase;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.CallCounter;
import org.warcline.warc.fixture.Octs;

class CatalogUpdaterTest {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final CallCounter counter = new CallCounter();
    private final ExecutorService threads = Executors.newFixedThreadPool(4);

    @TempDir
    Path root;

    private Holdings holdings;
    private PipelineSteps pipeline;
    private StateDatabase database;
    private CatalogUpdater updater;

    @BeforeEach
    void begin() throws IOException {
        database = StateDatabase.open(root.resolve("catalog"), IndexUnavailableException::new);
        use("c");
    }

    @AfterEach
    void end() {
        database.close();
        threads.shutdownNow();
    }

    private void use(String collection) {
        holdings = new Archive(
                        counter.counting(Store.class, new FolderStore(root.resolve("archive"))), new Scratch(root))
                .collection(collection);
        pipeline = new PipelineSteps(holdings);
        updater = new CatalogUpdater(holdings, database, new ParallelReads(threads));
    }

    private void restart() throws IOException {
        database.close();
        database = StateDatabase.open(root.resolve("catalog"), IndexUnavailableException::new);
        use(holdings.name());
    }

    private CollectionCatalog updated() throws IOException {
        assertThat(updater.update("", PATIENCE, false)).isTrue();
        return updater.catalog();
    }

    /** All that can be asked of it. */
    private static List<Object> contents(CollectionCatalog catalog, List<Accepted> submissions) throws IOException {
        List<Object> all = new ArrayList<>(List.of(
                catalog.summary(),
                catalog.days(),
                catalog.concerns(Instant.EPOCH),
                catalog.latestFirst(0).toList(),
                catalog.warcFiles(0).toList()));
        for (String state : List.of("accepted", "archived", "deriving", "redacted", "done")) {
            all.add(catalog.submissions(null, state, null).toList());
        }
        for (Accepted submission : submissions) {
            all.add(catalog.submissions(submission.name(), null, null).toList());
            all.add(catalog.annotations(submission.id(), null));
        }
        return all;
    }

    private void assertAgreesWithTheReceipts(CollectionCatalog catalog) throws IOException {
        Status status = Status.of(holdings);
        DiskUsage usage =
                catalog.database().get(catalog.keys().logged(), DiskUsage.class).orElse(DiskUsage.NONE);
        assertThat(catalog.summary().totals()).isEqualTo(status.totals().with(null));
        assertThat(usage.records()).isEqualTo(status.totals().parts().records());
        assertThat(catalog.summary().formats()).isEqualTo(status.formats());
        assertThat(catalog.submissions(null, null, null).map(one -> one.id() + one.state()))
                .containsExactlyElementsOf(Lists.transform(
                        status.submissions(), one -> one.accepted().id() + one.state()));
        assertThat(catalog.warcFiles(0).map(one -> one.file().path()))
                .containsExactlyInAnyOrderElementsOf(holdings.store().walk("warcs"));
        assertThat(catalog.summary().warcFiles())
                .isEqualTo(holdings.store().walk("warcs").size());
    }

    /** No notice ever arrives, as if each writer were killed before it could send one. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void afterAnyOrderOfWorkAndRestartsItEqualsOneMadeAfresh(long seed) throws IOException {
        Random random = new Random(seed);
        List<Accepted> submissions = new ArrayList<>(List.of(pipeline.accept(0)));
        for (int step = 1; step <= 120; step++) {
            Accepted one = submissions.get(random.nextInt(submissions.size()));
            switch (random.nextInt(14)) {
                case 0, 1 -> submissions.add(pipeline.accept(step));
                case 2 -> pipeline.alias(one, "crawl-" + random.nextInt(9) + ".warc");
                case 3 -> pipeline.annotate(one, "Title " + step);
                case 4 -> pipeline.erase(pipeline.finish(one), this::updated);
                case 5 -> restart();
                case 6, 7 -> updater.update("", Duration.ZERO, false);
                case 8 -> updated();
                default -> pipeline.advance(one);
            }
        }
        // Each update reads some of the receipts that are not settled.
        for (int round = 0; round < submissions.size(); round++) {
            updated();
        }

        assertAgreesWithTheReceipts(updater.catalog());
        try (StateDatabase empty = StateDatabase.open(root.resolve("afresh"), IndexUnavailableException::new)) {
            CatalogUpdater afresh = new CatalogUpdater(holdings, empty, new ParallelReads(threads));
            assertThat(afresh.update("", PATIENCE, false)).isTrue();
            assertThat(contents(updater.catalog(), submissions)).isEqualTo(contents(afresh.catalog(), submissions));
        }
        List<Annotation> annotations = new ArrayList<>();
        for (Accepted submission : submissions) {
            annotations.addAll(updater.catalog().annotations(submission.id(), null));
        }
        assertThat(annotations).containsExactlyInAnyOrderElementsOf(new Annotations(holdings).all());
    }

    private List<Multiset<String>> costsAt(int submissions) throws IOException {
        use("of" + submissions);
        for (int number = 0; number < submissions; number++) {
            pipeline.finish(pipeline.accept(number));
        }
        assertAgreesWithTheReceipts(updated());
        Multiset<String> idle = counter.during(this::updated);
        pipeline.finish(pipeline.accept(1000));
        holdings.currentRules();
        return List.of(idle, counter.during(this::updated));
    }

    @Test
    void anUpdateCostsTheSameInALargerCollection() throws IOException {
        assertThat(costsAt(140)).isEqualTo(costsAt(5)).noneMatch(Multiset::isEmpty);
    }

    @Test
    void aRoundThatIsAskedForShowsOnceThereIsWordOfIt() throws IOException {
        Accepted submission = pipeline.finish(pipeline.accept(1));
        updated();
        holdings.receipts().rounds(submission).ask();
        updater.recheck(submission.id());

        assertThat(updated().submissions(null, "deriving", null))
                .extracting(SubmissionEntry::id)
                .containsExactly(submission.id());
    }

    @Test
    void aDamagedFileOfAnnotationsGivesItsCauseUntilItIsBack() throws IOException {
        Accepted submission = pipeline.finish(pipeline.accept(1));
        pipeline.annotate(submission, "Tides");
        String path = holdings.store().walk("derived").get(0);
        byte[] sound = holdings.store().read(path).orElseThrow();
        holdings.store().delete(path);

        assertThatThrownBy(() -> updated().annotations(submission.id(), null)).hasMessageContaining(path);
        assertAgreesWithTheReceipts(updated());

        holdings.store().put(path, sound);
        assertThat(updated().annotations(submission.id(), null)).hasSize(1);
    }

    @Test
    void aCollectionThatIsReplacedByAnotherIsReadAnew() throws IOException {
        pipeline.finish(pipeline.accept(1));
        updated();
        MoreFiles.deleteRecursively(root.resolve("archive/c"), RecursiveDeleteOption.ALLOW_INSECURE);
        restart();
        pipeline.finish(pipeline.accept(3));

        assertAgreesWithTheReceipts(updated());
    }

    @Test
    void aRebuildFindsAReceiptThatHasBeenDamaged() throws IOException {
        String path = Receipts.acceptedPath(pipeline.finish(pipeline.accept(1)).id());
        updated();
        holdings.store().delete(path);
        assertThat(updater.update("a rebuild", PATIENCE, false)).isTrue();

        assertThat(updater.catalog().unreadable())
                .singleElement()
                .extracting(Concern::cause)
                .asString()
                .contains(path);
        assertThat(updater.catalog().summary().totals().submissions()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {".*\\.sst", "MANIFEST.*", "CURRENT"})
    void aDamagedDatabaseIsMadeAgain(String names) throws IOException {
        pipeline.finish(pipeline.accept(2));
        updated();
        database.close();
        List<File> files = List.of(root.resolve("catalog").toFile().listFiles((folder, name) -> name.matches(names)));
        assertThat(files).isNotEmpty();
        for (File file : files) {
            Files.write(file.toPath(), Octs.bytes(Octs.flip(Octs.read(file.toPath()), 10)));
        }
        restart();
        try {
            updated();
        } catch (IndexUnavailableException foundWhileReading) {
            restart();
        }

        assertAgreesWithTheReceipts(updated());
    }

    @Test
    void theRangesOfASurveyCoverEveryId() {
        List<String> ranges = Stream.iterate(
                        ReceiptSurvey.firstRange(500_000), Objects::nonNull, ReceiptSurvey::rangeAfter)
                .toList();
        assertThat(ranges).hasSize(256).doesNotHaveDuplicates().allMatch(start -> start.matches("[0-9a-f]{2}"));
        assertThat(ReceiptSurvey.rangeAfter(ReceiptSurvey.firstRange(10))).isNull();
    }
}

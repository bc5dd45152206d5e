package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.FolderStore;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionReceiver;
import org.warcline.system.fixture.CollectionCopy;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/**
 * Damages one file of archive/ in each of many copies of a collection, beside a sound copy. Every answer about a damaged
 * copy must be the sound one's, or must name the file; and the sound copy must not notice.
 */
@Tag("slow")
class ArchiveDamageTest {
    private static final long SEED = Long.getLong("damage.seed", 1);
    private static final int SAMPLE = Integer.getInteger("damage.sample", 12);
    private static final int AT_ONCE = 40;
    private static final String SOUND = "unharmed";
    private static final String SETTINGS = "fixity.interval: off";
    private static ArchiveSpecimen specimen;

    private enum Way {
        FLIP,
        CUT,
        DELETE
    }

    /** @param place where in the file, from 0 to 1 */
    private record Damage(String path, Way way, double place, int bit) {
        void applyTo(Path collection) throws IOException {
            Path file = collection.resolve(path);
            byte[] bytes = Files.readAllBytes(file);
            int at = (int) (place * bytes.length);
            Files.delete(file);
            if (way == Way.FLIP) {
                bytes[at] ^= (byte) (1 << bit);
            }
            if (way != Way.DELETE) {
                Files.write(file, way == Way.CUT ? Arrays.copyOf(bytes, at) : bytes);
            }
        }
    }

    private final Random random = new Random(SEED);
    private final List<String> wrong = new ArrayList<>();
    private final Multiset<String> outcomes = TreeMultiset.create();

    @TempDir
    Path root;

    @BeforeAll
    static void writeSpecimen(@TempDir Path data) throws IOException {
        specimen = ArchiveSpecimen.write(data);
    }

    /** Each way for each file; or for a sample, with no two files of one kind. */
    private List<Damage> damages(List<String> paths, int sample) {
        List<Damage> damages = new ArrayList<>();
        for (String path : paths) {
            for (Way way : Way.values()) {
                damages.add(new Damage(path, way, random.nextDouble(), random.nextInt(8)));
            }
        }
        damages.removeIf(damage -> !damage.path.matches(System.getProperty("damage.only", ".*")));
        Collections.shuffle(damages, random);
        Set<String> kinds = new HashSet<>();
        return Boolean.getBoolean("damage.all")
                ? damages
                : damages.stream()
                        .filter(damage -> kinds.add(kind(damage.path)))
                        .limit(sample)
                        .toList();
    }

    private static String kind(String path) {
        return path.replaceAll("file-|[0-9a-f-]{8,}|\\d+", "");
    }

    private static Path copy(Path data, String name) throws IOException {
        Path folder = data.resolve("archive").resolve(name);
        CollectionCopy.copyFolder(specimen.folder(), folder);
        return folder;
    }

    private static String nameOf(int copy) {
        return "copy%03d".formatted(copy);
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void everyAnswerIsRightOrNamesTheDamagedFile() throws IOException {
        List<Damage> damages = damages(new FolderStore(specimen.folder()).walk(""), SAMPLE);
        for (List<Damage> batch : Lists.partition(damages, AT_ONCE)) {
            Path data = Files.createTempDirectory(root, "data");
            copy(data, SOUND);
            for (int i = 0; i < batch.size(); i++) {
                copy(data, nameOf(i));
            }
            Map<String, ArchiveAnswer> right = new LinkedHashMap<>();
            try (Deployment deployment = new Deployment(data)) {
                Server server = deployment.start(SETTINGS);
                awaitIndex(server, batch);
                for (String question : specimen.questions()) {
                    right.put(question, ArchiveAnswer.ask(server, SOUND, question));
                }
                for (int i = 0; i < batch.size(); i++) {
                    batch.get(i).applyTo(data.resolve("archive").resolve(nameOf(i)));
                }
                compare(server, batch, right, "while it runs");
            }
            // With new topics and no state, all is read from the damaged archive.
            Path afresh = Files.createTempDirectory(root, "data");
            copy(afresh, SOUND);
            for (int i = 0; i < batch.size(); i++) {
                batch.get(i).applyTo(copy(afresh, nameOf(i)));
            }
            try (Deployment deployment = new Deployment(afresh)) {
                Server server = deployment.start(SETTINGS);

                awaitIndex(server, batch);
                compare(server, batch, right, "before it starts");
            }
        }
        System.out.printf("Seed %d, %d damaged files: %s%n", SEED, damages.size(), outcomes);
        wrong.forEach(System.out::println);
        assertThat(wrong).as("with -Ddamage.seed=%s", SEED).isEmpty();
    }

    /** Until each copy is wholly in the index and in search, or says why it is not. */
    private void awaitIndex(Server server, List<Damage> batch) {
        Wait.until("the sound copy is indexed", () -> isIndexed(server, SOUND));
        for (int i = 0; i < batch.size(); i++) {
            String name = nameOf(i);
            try {
                Wait.until(
                        batch.get(i) + " is indexed or reported",
                        () -> isIndexed(server, name)
                                || Http.get(server.url() + "/api/collections/" + name + "/failed")
                                        .body()
                                        .matches("(?s).*\"(closed|incomplete)\".*"));
            } catch (ConditionTimeoutException never) {
                wrong.add(batch.get(i) + " gave no index and no report");
            }
        }
    }

    private static boolean isIndexed(Server server, String collection) throws IOException {
        Http state = Http.get(server.url() + "/api/collections/" + collection + "/index");
        return state.status() == 200
                && state.json().get("ready").asBoolean()
                && state.json().get("lag").asLong() == 0
                && state.json().get("searchLag").asLong() == 0;
    }

    /** What an answer that is not the sound copy's counts as. */
    private static String judge(Damage damage, String question, ArchiveAnswer answer) {
        if (answer.admitsDamageOf(damage.path)) {
            return "error with the cause";
        }
        if (damage.way != Way.DELETE) {
            return "wrong";
        }
        if (damage.path.matches(".*/revised-\\d+\\.json|provenance/.*-derive-.*")
                && answer.admitsDamageOf(Receipts.idStartIn(damage.path).orElseThrow())) {
            return "error that names another file of that submission";
        }
        // Nothing that a request reads shows that these once were there. The manual says so.
        boolean leavesNoSign = damage.path.matches("local/derived/.*|.*/alias-.*");
        return leavesNoSign
                        && !question.matches(
                                ".*/(cdx|export|block|web/.*|restore/.*|get\\?.*)|.*" + ArchiveSpecimen.HIDDEN)
                ? "as before the file was written"
                : "wrong";
    }

    private void compare(Server server, List<Damage> batch, Map<String, ArchiveAnswer> right, String when)
            throws IOException {
        for (int i = 0; i < batch.size(); i++) {
            Damage damage = batch.get(i);
            for (Map.Entry<String, ArchiveAnswer> question : right.entrySet()) {
                ArchiveAnswer answer = ArchiveAnswer.ask(server, nameOf(i), question.getKey());
                String outcome =
                        answer.equals(question.getValue()) ? "right" : judge(damage, question.getKey(), answer);
                outcomes.add(outcome);
                if (outcome.equals("wrong")) {
                    wrong.add("%s %s, %s: %s gave %s %s"
                            .formatted(
                                    damage.way,
                                    damage.path,
                                    when,
                                    question.getKey(),
                                    answer.status(),
                                    answer.status() == 200 ? "" : Ascii.truncate(answer.body(), 400, "...")));
                }
            }
            assertThat(Http.get(server.url() + "/api/collections/" + nameOf(i) + "/failed")
                            .status())
                    .as("%s", damage)
                    .isEqualTo(200);
        }
        for (Map.Entry<String, ArchiveAnswer> question : right.entrySet()) {
            assertThat(ArchiveAnswer.ask(server, SOUND, question.getKey()))
                    .as(question.getKey())
                    .isEqualTo(question.getValue());
        }
        assertThat(Http.get(server.url() + "/").status()).isEqualTo(200);
        server.collection(SOUND)
                .ingest(Octs.gzip(Rec.response("http://example.org/new", "new")))
                .ok();
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void aSubmissionThatIsDamagedInCustodyIsArchivedRightlyOrReportedAndCanBeSentAgain() throws IOException {
        String file = ArchiveSpecimen.flawed(20);
        Holdings template =
                new Archive(new FolderStore(root.resolve("template")), new Scratch(root)).collection("held");
        new SubmissionReceiver(Long.MAX_VALUE, 1)
                .receive(
                        template,
                        OfferedFile.from("a test", "held.warc", null),
                        new ByteArrayInputStream(Octs.bytes(file)));
        assertThat(template.store().list("incoming")).hasSize(5);
        List<Damage> damages = damages(template.store().walk("incoming"), 2);
        for (int i = 0; i < damages.size(); i++) {
            Path folder = root.resolve("archive").resolve(nameOf(i));
            CollectionCopy.copyFolder(root.resolve("template/held"), folder);
            damages.get(i).applyTo(folder);
        }
        try (Deployment deployment = new Deployment(root)) {
            Server server = deployment.start(SETTINGS);
            server.collection(SOUND).ingest(file).ok();
            for (int i = 0; i < damages.size(); i++) {
                Shelf shelf = server.collection(nameOf(i));
                Wait.until(
                        damages.get(i) + " is released or reported",
                        () -> shelf.holdings()
                                        .receipts()
                                        .released(Octs.hex("SHA-256", file))
                                        .isPresent()
                                || shelf.run("status", "--failed").ok().out().contains("incoming/"));
                shelf.ingest(file).ok();
                shelf.assertGivesBack(file);
                assertThat(shelf.cdx()).hasSize(2);
            }
        }
    }
}

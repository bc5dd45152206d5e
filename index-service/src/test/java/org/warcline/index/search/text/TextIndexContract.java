package org.warcline.index.search.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.warcline.archive.json.Json;

/** What both back ends promise. Each test has a collection of its own. */
public abstract class TextIndexContract {
    private final String collection = "c" + UUID.randomUUID();

    protected abstract TextIndex texts();

    private void add(String id, String run, String title, String body) throws IOException {
        texts().add(new TextIndex.Text(
                collection + "." + id,
                collection,
                run,
                "payload-" + id,
                List.of("text/" + id, "text/*"),
                title,
                SearchTerms.normalize(body),
                id));
    }

    private void fill(String... bodies) throws IOException {
        for (int i = 0; i < bodies.length; i++) {
            add("" + i, "run", "", bodies[i]);
        }
        texts().commit(collection, "note");
    }

    private TextIndex.TextQuery question(String words, String type, Set<String> payloads) {
        return new TextIndex.TextQuery(SearchTerms.parse(words).orElseThrow(), Set.of(collection), type, payloads);
    }

    private List<String> find(String words) throws IOException {
        return texts().find(question(words, null, null), 0, 100).sources();
    }

    @Test
    void wordsMustAllBeThereAndPhrasesInTheirOrder() throws IOException {
        fill("The old harbour is closed", "A harbour that is old", "The new harbour");

        assertThat(find("OLD harbour")).containsExactlyInAnyOrder("0", "1");
        assertThat(find("“old harbour”")).containsExactly("0");
        assertThat(find("harbour -old")).containsExactly("2");
        assertThat(find("harbour -\"is old\" -new")).containsExactly("0");
    }

    @Test
    void aChinesePhraseIsFoundWithinASentence() throws IOException {
        fill("由于暴风雨，旧港口已经关闭了。", "口港的风很大，雨也很暴。");

        assertThat(find("旧港口")).containsExactly("0");
        assertThat(find("\"暴风雨\" 关闭")).containsExactly("0");
        assertThat(find("雨")).containsExactlyInAnyOrder("0", "1");
    }

    @Test
    void accentsDoNotMatterHoweverTheyAreWritten() throws IOException {
        fill("Le café fermé", "Le cafe\u0301", "Шторм");

        assertThat(List.of(find("cafe"), find("CAFÉ"), find("cafe\u0301")))
                .allSatisfy(found -> assertThat(found).containsExactlyInAnyOrder("0", "1"));
        assertThat(find("шторм")).containsExactly("2");
    }

    @Test
    void nothingThatAUserTypesIsSyntax() throws IOException {
        fill("lucene or id", "other words");

        assertThat(find("{!lucene} OR id:* *:* ${id}")).containsExactly("0");
        assertThat(find("oth* words")).isEmpty();
    }

    @Test
    void filtersNarrowAndPagesDoNotOverlap() throws IOException {
        fill("tide", "tide", "tide", "tide", "tide");
        TextIndex.TextQuery all = question("tide", "text/*", null);

        assertThat(texts().find(question("tide", "text/3", null), 0, 9).sources())
                .containsExactly("3");
        assertThat(texts().find(question("tide", null, Set.of("payload-1", "payload-4")), 0, 9)
                        .sources())
                .containsExactlyInAnyOrder("1", "4");
        assertThat(texts().find(new TextIndex.TextQuery(all.terms(), Set.of("absent"), null, null), 0, 9)
                        .total())
                .isZero();
        assertThat(texts().find(all, 0, 3).total()).isEqualTo(5);
        assertThat(Iterables.concat(
                        texts().find(all, 0, 3).sources(),
                        texts().find(all, 3, 3).sources()))
                .containsExactlyInAnyOrder("0", "1", "2", "3", "4");
    }

    @Test
    void aTextThatIsLeftOutIsNeitherFoundNorCounted() throws IOException {
        fill("ebb", "ebb", "ebb");
        Set<String> hidden = Set.of(TextIndex.id(collection, "0"), TextIndex.id(collection, "2"));

        assertThat(texts().find(
                                new TextIndex.TextQuery(
                                        SearchTerms.parse("ebb").orElseThrow(), Set.of(collection), null, null, hidden),
                                0,
                                9))
                .isEqualTo(new TextIndex.Hits(1, List.of("1")));
    }

    @Test
    void aMatchInTheTitleComesFirst() throws IOException {
        add("plain", "run", "Notices", "buoy light");
        add("titled", "run", "Buoy", "buoy light");
        texts().commit(collection, "note");

        assertThat(find("buoy")).containsExactly("titled", "plain");
    }

    @Test
    void aTextIsThereOnceAndALaterRunRetiresWhatItDidNotAddAgain() throws IOException {
        assertThat(texts().checkpoint(collection)).isEmpty();
        fill("quay", "quay");
        add("0", "later", "", "quay");
        texts().commit(collection, "halfway");
        assertThat(find("quay")).containsExactlyInAnyOrder("0", "1");

        texts().removeOtherRuns(collection, "later");
        texts().commit(collection, "done");

        assertThat(find("quay")).containsExactly("0");
        assertThat(texts().checkpoint(collection)).contains("done");
    }

    @Test
    void anExportGetsEveryPayloadAndARemovedTextIsGone() throws IOException {
        for (String id : List.of("a1", "a2", "b1")) {
            String source = new String(Json.compact(new TextSource(collection, null, id, null, null, 0, null)), UTF_8);
            texts().add(new TextIndex.Text(
                    collection + "." + id, collection, "run", id, List.of(), "", "tide", source));
        }
        texts().commit(collection, "note");
        assertThat(texts().payloads(question("tide", null, null))).containsExactlyInAnyOrder("a1", "a2", "b1");

        texts().remove(collection + ".a");
        texts().commit(collection, "note");

        assertThat(texts().payloads(question("tide", null, null))).containsExactly("b1");
    }
}

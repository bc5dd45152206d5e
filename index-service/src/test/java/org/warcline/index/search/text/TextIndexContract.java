package org.warcline.index.search.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSetMultimap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.index.search.SearchParameters;
import org.warcline.index.search.SearchQuery;
import org.warcline.index.search.TextMatches;
import org.warcline.index.search.TextQuery;
import org.warcline.index.search.words.WordAnalyzer;
import org.warcline.warc.url.UrlKey;

/** What both back ends promise. Each test has a collection of its own. */
public abstract class TextIndexContract {
    private static final String SUBMISSION = "5".repeat(64);

    private final String collection = "c" + UUID.randomUUID();
    private long ordinal;

    protected abstract TextIndex texts();

    private void payload(String name, String run, String title, String body, String format, String language)
            throws IOException {
        TextSource source =
                new TextSource(collection, title, name, format, language, false, SUBMISSION, 0, null, 0, null);
        texts().add(SearchDocument.ofPayload(
                SearchDocument.id(collection, name), run, source, WordAnalyzer.normalize(body)));
    }

    private SearchDocument capture(String payload, String run, String url, String timestamp, long number) {
        CaptureSource source = new CaptureSource(collection, url, UrlKey.of(url), timestamp, SUBMISSION, number);
        return SearchDocument.ofCapture(
                source.documentId(),
                collection,
                run,
                payload == null ? null : SearchDocument.id(collection, payload),
                source);
    }

    private void page(String name, String run, String title, String body) throws IOException {
        payload(name, run, title, body, "text/html", null);
        texts().add(capture(name, run, "http://example.org/" + name, "20240305101500", ordinal++));
    }

    private void fill(String... bodies) throws IOException {
        for (int i = 0; i < bodies.length; i++) {
            page("" + i, "run", "", bodies[i]);
        }
        texts().commit(collection, "note");
    }

    private TextMatches search(SearchParameters parameters, Set<String> hidden) throws IOException {
        TextQuery query = new TextQuery(
                SearchQuery.parse(parameters), Set.of(collection), hidden, ImmutableSetMultimap.of(), Map.of());
        return texts().read(reader -> TextMatches.find(reader, query));
    }

    private List<String> find(String words) throws IOException {
        return find(words, null);
    }

    private List<String> find(String words, String type) throws IOException {
        return names(search(new SearchParameters(words, null, type, null, null, null, null, 0, 100, false), Set.of()));
    }

    private static List<String> names(TextMatches found) {
        return found.page().stream().map(match -> match.payload().sha256()).toList();
    }

    @Test
    protected void wordsMustAllBeThereAndPhrasesInTheirOrder() throws IOException {
        fill("The old harbour is closed", "A harbour that is old", "The new harbour");

        assertThat(find("OLD harbour")).containsExactlyInAnyOrder("0", "1");
        assertThat(find("“old harbour”")).containsExactly("0");
        assertThat(find("harbour -old")).containsExactly("2");
        assertThat(find("harbour -\"is old\" -new")).containsExactly("0");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            English  | The pilot’s boat and the Harbour's wall, sea_level.Next at www.port.example | level, next, port.example, pilot, harbour, pilot's, "pilot boat" | pilo
            French   | L'écluse d’Arzal, jusqu'à la marée        | ecluse, ARZAL, l’écluse, maree        | cluse
            Italian  | Il faro dell'isola è un'attrazione        | isola, attrazione                     | sola
            German   | Die Hafen\u00adstraße an der Mu\u0308ndung | hafenstrasse, Hafenstraße, mündung   | straße
            Turkish  | İzmir'de ışık yanıyor                     | izmir, İZMİR, IŞIK                    | mir
            Greek    | Ο φάρος της Κρήτης                        | φαρος, ΦΑΡΟΣ, κρητησ                  | φαρο
            Russian  | Шторм унёс лодку                          | шторм, унес                           | лодк
            Arabic   | وَصَلَتِ السَّفِينَةُ إِلَى المينـــاء            | السفينة, الميناء                       | سفين
            Hebrew   | הַמִּגְדַּלּוֹר בַּנָּמֵל                          | המגדלור, בנמל                          | גדל
            Thai     | ท่าเรือแห่งนี้เปิดให้บริการน้ำดื่มทุกวัน              | ท่าเรือ, บริการ, น้ำ, ทุกวัน                 | นำ
            Khmer    | កំពង់ផែនេះមានទូកនេសាទច្រើន                    | ទូក, នេសាទ                             | សាទ
            Japanese | 港のデジタルアーカイブシステムとﾊﾟﾝを公開した   | アーカイブ, 公開, パン, 港                | バン
            Chinese  | 由于暴风雨，旧港口已经关闭了。               | 旧港口, 雨, "暴风雨" 关闭                | 口港
            Korean   | 등대가 항구에서 빛난다                       | 등대, 항구                             | 구항
            """)
    void ordinaryWordsAreFound(String language, String text, String found, String absent) throws IOException {
        fill(text);

        for (String words : found.split(", ", -1)) {
            assertThat(find(words)).as("%s in %s", words, language).containsExactly("0");
        }
        assertThat(find(absent)).isEmpty();
    }

    @Test
    void nothingThatAUserTypesIsSyntax() throws IOException {
        fill("lucene or id", "other words");

        assertThat(find("{!lucene} OR id:* *:* ${id}")).containsExactly("0");
        assertThat(find("oth* words")).isEmpty();
        assertThat(search(new SearchParameters("words", null, null, null, "a'}${x}", null, null, 0, 9, true), Set.of())
                        .total())
                .isZero();
    }

    @Test
    void filesAreFoundByNameAndTypeButPagesOnlyByTheirText() throws IOException {
        payload("map", "run", "", "", "image/png", null);
        payload("report", "run", "", "Dredging", "application/pdf", "en");
        payload("page", "run", "", "Welcome", "text/html", "en");
        texts().add(capture("map", "run", "http://example.org/1.png", "20200101000000", 1));
        texts().add(capture(
                "map", "run", "http://example.org/a/HarbourMap_%C3%A9t%C3%A92024.png?size=2", "20240101000000", 2));
        texts().add(capture("report", "run", "http://example.org/harbour-report.pdf", "20240101000000", 3));
        texts().add(capture("page", "run", "http://example.org/harbour.html", "20240101000000", 4));
        texts().commit(collection, "note");

        assertThat(find("harbour")).containsExactlyInAnyOrder("map", "report");
        assertThat(List.of(
                        find("harbour", "image/*"),
                        find("harbourmap ete"),
                        find("ete2024.png"),
                        find(null, "image/png"),
                        find("harbour -dredging")))
                .containsOnly(List.of("map"));
        assertThat(find("size")).isEmpty();
        assertThat(search(new SearchParameters("harbour", null, null, null, null, null, "2020", 0, 9, true), Set.of())
                        .total())
                .isZero();
    }

    private record Seen(
            String payload,
            boolean hasWord,
            String format,
            String language,
            String host,
            String timestamp,
            boolean isHidden) {
        boolean passes(String type, String ofLanguage, String domain, String from, String to) {
            String name = domain != null && domain.contains(":") ? host : host.replaceFirst(":.*", "");
            return hasWord
                    && !isHidden
                    && (type == null || format.startsWith(type.replace("*", "")))
                    && (ofLanguage == null || ofLanguage.equals(language))
                    && (domain == null || ("." + name).endsWith("." + domain))
                    && (from == null || timestamp.compareTo(from) >= 0)
                    && (to == null || timestamp.substring(0, to.length()).compareTo(to) <= 0);
        }
    }

    private static Set<String> payloads(List<Seen> captures, Predicate<Seen> passes) {
        return captures.stream().filter(passes).map(Seen::payload).collect(Collectors.toSet());
    }

    /** Lucene joins few documents in another way than many. */
    @ParameterizedTest
    @ValueSource(ints = {60, 1500})
    void totalsCountsAndPagesAreExactUnderEveryFilter(int size) throws IOException {
        Random random = new Random(size);
        List<String> hosts =
                List.of("example.org", "example.org:8080", "news.example.org", "badexample.org", "example.net");
        List<Seen> all = new ArrayList<>();
        Set<String> hidden = new HashSet<>();
        for (int number = 0; number < size; number++) {
            boolean hasWord = random.nextInt(5) > 0;
            String format =
                    List.of("text/html", "text/plain", "application/pdf").get(random.nextInt(3));
            String language = random.nextBoolean() ? "en" : "fr";
            payload("p" + number, "run", "", hasWord ? "tide " + "and ".repeat(number % 7) : "ebb", format, language);
            for (int left = random.nextInt(4); left > 0; left--) {
                Seen seen = new Seen(
                        "p" + number,
                        hasWord,
                        format,
                        language,
                        hosts.get(random.nextInt(hosts.size())),
                        (2010 + random.nextInt(4)) + "0" + (1 + random.nextInt(9)) + "01000000",
                        random.nextInt(10) == 0);
                SearchDocument document =
                        capture(seen.payload, "run", "http://" + seen.host + "/", seen.timestamp, ordinal++);
                texts().add(document);
                all.add(seen);
                if (seen.isHidden) {
                    hidden.add(document.id());
                }
            }
            if (number == size / 2 || number == size - 1) {
                texts().commit(collection, "note");
            }
        }

        for (String filters : List.of(
                ",,,,",
                "text/*,,,,",
                ",fr,,,",
                ",,example.org,,",
                ",,example.org:8080,,",
                ",,,201205,",
                ",,,,2011",
                "text/html,en,example.org,2011,201206",
                ",,,2030,")) {
            String[] of =
                    Stream.of(filters.split(",", -1)).map(Strings::emptyToNull).toArray(String[]::new);
            List<Seen> passing = all.stream()
                    .filter(seen -> seen.passes(of[0], of[1], of[2], of[3], of[4]))
                    .toList();
            TextMatches found =
                    search(new SearchParameters("tide", null, of[0], of[1], of[2], of[3], of[4], 0, 100, true), hidden);
            List<String> paged = new ArrayList<>(names(found));
            for (int offset = 100; offset < found.total(); offset += 100) {
                paged.addAll(names(search(
                        new SearchParameters("tide", null, of[0], of[1], of[2], of[3], of[4], offset, 100, false),
                        hidden)));
            }

            assertThat(paged)
                    .as(filters)
                    .hasSize((int) found.total())
                    .containsExactlyInAnyOrderElementsOf(payloads(passing, any -> true));
            assertCounts(found.counts().year(), passing, seen -> seen.timestamp.substring(0, 4), String::equals);
            assertCounts(
                    found.counts().host(),
                    passing,
                    seen -> seen.host.replaceFirst(":.*", ""),
                    (own, host) -> ("." + own).endsWith("." + host));
            assertCounts(found.counts().format(), passing, Seen::format, String::equals);
            assertCounts(found.counts().language(), passing, Seen::language, String::equals);
            for (TextMatches.Match match : found.page()) {
                assertThat(match.captures())
                        .extracting(CaptureSource::timestamp)
                        .isEqualTo(passing.stream()
                                .filter(seen ->
                                        seen.payload.equals(match.payload().sha256()))
                                .map(Seen::timestamp)
                                .sorted()
                                .toList());
            }
        }
    }

    private static void assertCounts(
            List<TextMatches.Count> counts,
            List<Seen> passing,
            Function<Seen, String> value,
            BiPredicate<String, String> counted) {
        assertThat(counts)
                .containsExactlyInAnyOrderElementsOf(passing.stream()
                        .map(value)
                        .distinct()
                        .map(one -> new TextMatches.Count(
                                one,
                                payloads(passing, seen -> counted.test(value.apply(seen), one))
                                        .size()))
                        .toList());
    }

    @Test
    void aHitHasItsEarliestCaptures() throws IOException {
        payload("daily", "run", "", "tide", "text/html", null);
        for (int year = 2030; year > 2000; year--) {
            texts().add(capture("daily", "run", "http://example.org/", year + "0101000000", ordinal++));
        }
        texts().commit(collection, "note");

        assertThat(search(new SearchParameters("tide", null, null, null, null, null, null, 0, 9, false), Set.of())
                        .page()
                        .get(0)
                        .captures())
                .extracting(capture -> Integer.valueOf(capture.timestamp().substring(0, 4)))
                .isEqualTo(IntStream.rangeClosed(2001, 2021).boxed().toList());
    }

    @Test
    void aRevisitCountsOnceItHasItsOriginal() throws IOException {
        payload("late", "run", "", "tide", "text/html", null);
        texts().add(capture(null, "run", "http://example.org/", "20240101000000", 7));
        texts().commit(collection, "note");
        assertThat(find("tide")).isEmpty();

        texts().addResolved(capture("late", "run", "http://example.org/", "20240101000000", 7));
        texts().commit(collection, "note");

        assertThat(find("tide")).containsExactly("late");
        assertThat(sources()).hasSize(2);
    }

    private List<String> sources() throws IOException {
        return texts().read(reader -> {
            List<String> sources = new ArrayList<>();
            reader.each(Condition.is(SearchField.COLLECTION, collection), sources::add);
            return sources;
        });
    }

    @Test
    void aMatchInTheTitleComesFirst() throws IOException {
        page("plain", "run", "Notices", "buoy light");
        page("titled", "run", "Buoy", "buoy light");
        texts().commit(collection, "note");

        assertThat(find("buoy")).containsExactly("titled", "plain");
    }

    @Test
    void aTextIsThereOnceAndALaterRunRetiresWhatItDidNotAddAgain() throws IOException {
        assertThat(texts().checkpoint(collection)).isEmpty();
        fill("quay", "quay");
        page("0", "later", "", "quay");
        texts().commit(collection, "halfway");
        assertThat(find("quay")).containsExactlyInAnyOrder("0", "1");

        texts().removeOtherRuns(collection, "later");
        texts().commit(collection, "done");

        assertThat(find("quay")).containsExactly("0");
        assertThat(texts().checkpoint(collection)).contains("done");
    }

    @Test
    void whatIsRemovedIsGone() throws IOException {
        for (String name : List.of("a1", "a2", "b1")) {
            page(name, "run", "", "tide");
        }
        texts().remove(SearchDocument.id(collection, "a"));
        texts().commit(collection, "note");
        assertThat(find("tide")).containsExactly("b1");

        texts().remove(SearchDocument.capturesOf(collection, SUBMISSION));
        texts().commit(collection, "note");

        assertThat(find("tide")).isEmpty();
        assertThat(sources()).hasSize(1);
    }
}

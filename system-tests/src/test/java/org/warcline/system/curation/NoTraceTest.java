package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.receipt.Receipts;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Shelf;

/** After a block and an erasure, no route gives a visitor or a reader a word of the pages. */
class NoTraceTest {
    private static final String READER = "a-token-for-reading";
    private static final String WRITER = "a-token-for-writing";
    private static final String REASON = "zqreason";
    private static final String AUTHOR = "zqauthor";
    private static final MarkedPages BLOCKED = new MarkedPages("blocked.example", "zqblocked");
    private static final MarkedPages ERASED = new MarkedPages("gone.example", "zqgone");

    /** What docs/design/takedowns.md lists as remaining: a stored revisit, and its row in the table, name a blocked original. */
    private static final String STORED_REVISIT =
            "(WARC-Refers-To-Target-URI: |\"(?:referent|refersTo)\":\\{[^{}]*\"url\":\")";

    /** An erasure keeps a crawler's revisit as it was submitted, so that its file can be restored. */
    private static final Pattern SUBMITTED_REVISIT =
            Pattern.compile("WARC-Refers-To-Target-URI: " + Pattern.quote(ERASED.url("lender")));

    private static final List<String> WORDS =
            Stream.concat(BLOCKED.words().stream(), ERASED.words().stream()).toList();

    private Shelf shelf;

    private Run run(Object... arguments) {
        return shelf.run(Stream.concat(Stream.of(arguments), Stream.of("--token", WRITER))
                        .toArray())
                .ok();
    }

    private List<Line> lines() {
        return Line.parseAll(run("cdx").out());
    }

    private void fill() throws IOException {
        run("collections", "--public");
        List<String> blocked = BLOCKED.files();
        List<String> erased = ERASED.files();
        run(Stream.concat(Stream.of("ingest"), shelf.save(blocked.get(0), erased.get(0)).stream())
                .toArray());
        run(Stream.concat(
                        Stream.of("ingest"),
                        shelf.save(blocked.get(1), erased.get(1), blocked.get(2), erased.get(2)).stream())
                .toArray());
        for (MarkedPages pages : List.of(BLOCKED, ERASED)) {
            run("annotate", "--url", pages.url("url"), "--title", "Tides and " + pages.word("note"));
        }
    }

    @Test
    void noRouteShowsAWordOfABlockedOrErasedPage(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data)) {
            shelf = deployment
                    .start("tokens: {read: %s, write: %s}".formatted(READER, WRITER))
                    .collection("default");
            fill();
            RouteWalk routes = new RouteWalk(
                    shelf,
                    Stream.concat(BLOCKED.urls().stream(), ERASED.urls().stream())
                            .toList(),
                    WORDS);
            routes.learn(lines(), WRITER);
            assertThat(routes.routesLeftOut(READER))
                    .as("routes that RouteWalk must learn to ask")
                    .isEmpty();

            List<RouteWalk.Answer> before = routes.walk(null);
            assertThat(WORDS)
                    .allSatisfy(word -> assertThat(traces(before, List.of(word), false))
                            .as("sightings of " + word)
                            .isNotEmpty());
            assertThat(traces(routes.walk(READER), List.of(ERASED.word("title")), true))
                    .anyMatch(trace -> trace.contains("/recipes-"));

            run("erase", "--url", "*." + ERASED.host(), "--reason", REASON, "--by", AUTHOR, "--yes");
            run("block", "--url", "*." + BLOCKED.host(), "--reason", REASON, "--by", AUTHOR);
            assertThat(shelf.filesWith(BLOCKED.word("title")))
                    .as("the shell of the package")
                    .anyMatch(Receipts::isRecipes);
            for (String word : ERASED.words()) {
                assertThat(shelf.filesWith(word))
                        .as(word)
                        .noneMatch(path -> Receipts.isRecipes(path) && !word.equals(ERASED.word("lender")));
            }
            routes.learn(lines(), WRITER);
            List<RouteWalk.Answer> visitor = routes.walk(null);
            List<RouteWalk.Answer> reader = routes.walk(READER);

            SoftAssertions.assertSoftly(softly -> {
                softly.assertThat(traces(visitor, WORDS, false))
                        .as("shown to a visitor")
                        .isEmpty();
                softly.assertThat(traces(visitor, List.of(REASON, AUTHOR), false))
                        .as("orders shown to a visitor")
                        .isEmpty();
                softly.assertThat(traces(reader, WORDS, true))
                        .as("shown to a reader")
                        .isEmpty();
                softly.assertThat(traces(reader, List.of(REASON), true))
                        .as("orders shown to a reader")
                        .isNotEmpty();
                softly.assertThat(Stream.concat(visitor.stream(), reader.stream())
                                .filter(answer -> answer.status() >= 500)
                                .map(answer -> answer.request() + " " + answer.text()))
                        .as("failures, which could hide a leak")
                        .isEmpty();
            });
            assertSearchCountsOnlyWhatItShows();
        }
    }

    private void assertSearchCountsOnlyWhatItShows() throws IOException {
        String search = shelf.server().url() + "/api/search?q=";
        for (String filter :
                List.of("", "&from=1990", "&offset=5", "&host=" + BLOCKED.host(), "&type=annotation&offset=1")) {
            for (String word : WORDS) {
                assertThat(Http.get(search + word + filter).body())
                        .as(word + filter)
                        .isEqualTo(Http.get(search + "absent" + filter).body());
            }
        }
        // Each host has lent one text, and has a neighbour in its package.
        for (int offset = 0; offset < 4; offset++) {
            JsonNode page = Http.get(search + "tides&limit=1&offset=" + offset).json();
            assertThat(List.of(page.get("total").asInt(), page.get("hits").size()))
                    .containsExactly(4, 1);
            assertThat(page.has("next")).isEqualTo(offset < 3);
        }
    }

    private static List<String> traces(List<RouteWalk.Answer> answers, List<String> words, boolean hasToken) {
        return traces(answers, words, hasToken, BLOCKED);
    }

    static List<String> traces(
            List<RouteWalk.Answer> answers, List<String> words, boolean hasToken, MarkedPages blocked) {
        List<String> traces = new ArrayList<>();
        for (RouteWalk.Answer answer : answers) {
            String text = withoutWhatMustRemain(answer, hasToken, blocked);
            for (String word : words) {
                int at = text.indexOf(word);
                if (at >= 0 && !isEcho(answer, word)) {
                    traces.add(answer.request() + ": " + text.substring(Math.max(0, at - 80), at + word.length()));
                }
            }
        }
        return traces;
    }

    /** A refusal, an empty timeline and a comparison of nothing repeat the URL that was asked for. */
    private static boolean isEcho(RouteWalk.Answer answer, String word) {
        return answer.request().contains(word)
                && (answer.status() == 404
                        || (answer.request().matches(".*/(timeline|compare)\\?.*")
                                && !answer.text().contains("/records/")
                                && !answer.text().contains("/view/")));
    }

    private static String withoutWhatMustRemain(RouteWalk.Answer answer, boolean hasToken, MarkedPages blocked) {
        boolean isAsStored =
                answer.request().matches("/files/(?!.*whole-).*|.*/restore/.*|.*/(resourcedump-.*|bag)\\.zip");
        String text = isAsStored
                ? answer.text().replaceAll(STORED_REVISIT + Pattern.quote(blocked.url("lender")), "")
                : answer.text();
        return isAsStored && hasToken ? SUBMITTED_REVISIT.matcher(text).replaceAll("") : text;
    }
}

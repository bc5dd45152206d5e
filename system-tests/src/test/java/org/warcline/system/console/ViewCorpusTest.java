package org.warcline.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.system.console.Pages.inFrame;
import static org.warcline.system.console.Pages.page;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.url.UrlKey;

/** Opens random pages of any crawls. See docs/contributing.md. */
@Tag("slow")
@Tag("long")
@EnabledIfSystemProperty(named = "view.corpus", matches = ".+")
class ViewCorpusTest {
    private static final int PAGES = 200;

    @Test
    void everyStyleAndPictureThatTheArchiveHoldsLoads() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.run("ingest", "--no-derive", System.getProperty("view.corpus")).ok();
        // A revisit's line has no status.
        List<Line> sound = shelf.cdx().stream()
                .filter(line -> line.status().matches("200|-"))
                .toList();
        Set<String> held = sound.stream().map(line -> UrlKey.of(line.url())).collect(Collectors.toSet());
        List<Line> pages = sound.stream()
                .filter(line -> line.url().matches(".*(/|\\.html?)"))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(pages, new Random(Long.getLong("view.seed", 1)));
        Multiset<Integer> statuses = TreeMultiset.create();
        try (Browser browser = Browser.start()) {
            for (Line page : pages.subList(0, PAGES)) {
                browser.open(shelf.route("view") + "/" + page.timestamp() + "/" + page.url());
                assertThat(inFrame(browser, "page.URL").toString()).contains("mp_/");
                for (Browser.Request request : browser.requests()) {
                    assertThat(request.url()).startsWith(shelf.server().url());
                    String archived = request.url().replaceFirst(".*?mp_/", "");
                    if (!archived.equals(request.url())) {
                        assertThat(request.status() == 200)
                                .as("%s on %s", archived, page.url())
                                .isEqualTo(held.contains(UrlKey.of(archived)));
                        statuses.add(request.status());
                    }
                }
                assertThat(
                                (List<?>)
                                        inFrame(
                                                browser,
                                                "[...page.images].filter(one => one.complete && one.src && !one.naturalWidth).map(one => one.src)"))
                        .as(page.url())
                        .noneMatch(url -> held.contains(UrlKey.of(url.toString().replaceFirst(".*?mp_/", ""))));
            }
        }
        System.out.println("The statuses of what " + PAGES + " frames have loaded: " + statuses);
        assertThat(statuses.count(200)).isGreaterThan(PAGES);
    }
}

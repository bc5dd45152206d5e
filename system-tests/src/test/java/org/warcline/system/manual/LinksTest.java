package org.warcline.system.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.warcline.warc.fixture.Project;

class LinksTest {
    private static final Pattern LINK = Pattern.compile("]\\((?![a-z]+:)([^)#\\s]*)(?:#([^)\\s]+))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");
    private static final Path INDEX = Project.ROOT.resolve("docs/README.md").normalize();

    private record Link(Path file, Optional<String> anchor) {
        boolean leadsSomewhere() throws IOException {
            return Files.exists(file) && (anchor.isEmpty() || anchors(file).contains(anchor.get()));
        }
    }

    @Test
    void everyRelativeLinkLeadsToAFileAndAHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : Iterables.concat(List.of(Project.ROOT.resolve("README.md")), pages())) {
            for (Link link : links(page)) {
                if (!link.leadsSomewhere()) {
                    broken.add(page + " has " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theIndexListsEveryPage() throws IOException {
        assertThat(links(INDEX))
                .map(Link::file)
                .containsAll(
                        pages().stream().filter(page -> !page.equals(INDEX)).toList());
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(INDEX.getParent())) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    private static List<Link> links(Path page) throws IOException {
        return LINK.matcher(prose(page))
                .results()
                .map(link -> new Link(
                        link.group(1).isEmpty()
                                ? page
                                : page.resolveSibling(link.group(1)).normalize(),
                        Optional.ofNullable(link.group(2))))
                .toList();
    }

    /** As GitHub makes them from the headings. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) throws IOException {
        return Files.readString(page).replaceAll("(?s)```.*?```", "");
    }
}

package org.warcline.index.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.platform.http.Parameters;

/** What was typed into the search form. */
public record SearchForm(Parameters parameters) {
    public String value(String name) {
        return parameters.all(name).stream().findFirst().orElse("");
    }

    public String pathAt(int offset) {
        return "/search?"
                + Stream.of("q", "collection", "host", "type", "from", "to")
                        .filter(name -> !value(name).isEmpty())
                        .map(name -> name + "=" + URLEncoder.encode(value(name), UTF_8) + "&")
                        .collect(Collectors.joining())
                + "offset=" + offset;
    }
}

package org.warcline.index.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.index.search.SearchParameters;

/** What was typed into the search form. */
public record SearchForm(SearchParameters parameters) {

    private Map<String, @Nullable String> fields() {
        Map<String, @Nullable String> fields = new LinkedHashMap<>();
        fields.put("q", parameters.q());
        fields.put("collection", parameters.collection());
        fields.put("host", parameters.host());
        fields.put("type", parameters.type());
        fields.put("from", parameters.from());
        fields.put("to", parameters.to());
        return fields;
    }

    public String value(String name) {
        return Strings.nullToEmpty(fields().get(name));
    }

    public String pathAt(int offset) {
        return "/search?"
                + fields().keySet().stream()
                        .filter(name -> !value(name).isEmpty())
                        .map(name -> name + "=" + URLEncoder.encode(value(name), UTF_8) + "&")
                        .collect(Collectors.joining())
                + "offset=" + offset;
    }
}

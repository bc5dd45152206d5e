package org.warcline.index.console.operator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.platform.http.SubmissionQuery;

/**
 * Chooses the submissions that a collection's page lists.
 *
 * @param name a part of the name, or an empty text
 * @param state one of a receipt's states, {@link #UNCONVERTED}, or an empty text
 * @param page counts from 1
 */
public record SubmissionFilter(String name, String state, int page) {
    /** It stands in for a state, and chooses the submissions with a failed conversion. */
    public static final String UNCONVERTED = "unconverted";

    /** A part of a name is looked for among so many of the latest submissions. */
    public static final int MOST_LOOKED_AT = 100_000;

    static final int PAGE_SIZE = 25;

    public SubmissionFilter {
        if (!state.isEmpty() && !state.equals(UNCONVERTED) && !SubmissionQuery.STATES.contains(state)) {
            throw new InvalidParameterException(
                    "state", "must be one of " + String.join(", ", SubmissionQuery.STATES) + ", " + UNCONVERTED);
        }
    }

    public boolean isSet() {
        return !name.isEmpty() || !state.isEmpty();
    }

    /** Those of the page, and one more if there is a next page. */
    List<SubmissionEntry> apply(CollectionCatalog catalog) {
        long skipped = (page - 1L) * PAGE_SIZE;
        if (!isSet()) {
            return catalog.latestFirst(skipped).limit(PAGE_SIZE + 1L).toList();
        }
        Stream<SubmissionEntry> matching = state.equals(UNCONVERTED)
                ? catalog.withConcerns()
                        .filter(entry -> entry.totals().failedConversions() > 0
                                && entry.name().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
                : catalog.matching(name, Strings.emptyToNull(state), MOST_LOOKED_AT);
        return matching.skip(skipped).limit(PAGE_SIZE + 1L).toList();
    }

    public String queryOfPage(int other) {
        return "?" + (isSet() ? "name=" + URLEncoder.encode(name, UTF_8) + "&state=" + state + "&" : "") + "page="
                + other + "#submissions";
    }
}

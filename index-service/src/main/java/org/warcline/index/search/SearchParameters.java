package org.warcline.index.search;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.annotation.QueryValue;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of a full-text search.
 *
 * @param q words and "phrases" that must all be there, and after a minus those that must not. It may be left out beside type or host
 * @param collection only this collection
 * @param type only this media type, such as application/pdf, or annotation
 * @param language only texts in this language, such as fr
 * @param host only captures of this host and of those below it
 * @param from only captures from this time on, such as 2024 or 2024-03-05
 * @param to only captures up to the end of this time
 * @param offset how many of the hits to pass over
 * @param limit the most hits to give
 * @param counts whether to count the hits by year, host, format and language
 */
@Introspected
public record SearchParameters(
        @QueryValue @Nullable String q,
        @QueryValue @Nullable String collection,
        @QueryValue @Nullable String type,
        @QueryValue @Nullable String language,
        @QueryValue @Nullable String host,
        @QueryValue @Nullable String from,
        @QueryValue @Nullable String to,

        @QueryValue(defaultValue = "0") @Min(0) @Max(SearchQuery.DEEPEST)
        int offset,

        @QueryValue(defaultValue = "10") @Min(1) @Max(100) int limit,
        @QueryValue(defaultValue = "true") boolean counts) {
    /** False for an empty form. */
    public boolean isAsked() {
        return q != null || type != null || host != null;
    }
}

package org.warcline.index.cdx.query;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.annotation.QueryValue;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of a query for index lines, under the names that OutbackCDX has for them.
 *
 * @param url a URL, all that begin so if it ends in a star, or a domain if it begins with a star and a dot
 * @param urlkey a URL key as index lines have it, in place of url
 * @param digest the SHA-1 or SHA-256 of a payload, in place of url
 * @param method the method of the request, if it was not GET
 * @param requestBody the body of such a request, as a query
 * @param matchType which URLs match
 * @param from only captures from this time on, such as 2024 or 2024-03-05
 * @param to only captures up to the end of this time
 * @param closest lists the captures of one URL by their distance from this time
 * @param sort the order of the lines
 * @param filter field:pattern, which each line must match; with ! before it, must not
 * @param omitSelfRedirects leaves out the captures that redirect to their own URL key
 * @param collapse a field, perhaps with a length; of each run of lines that are alike in it, the first is kept
 * @param collapseToFirst the same as collapse
 * @param collapseToLast the same, but the last line of each run is kept
 * @param limit the most lines to give; below zero, it asks for the last lines
 * @param rows is ignored, as by OutbackCDX; jwarc sends it
 * @param showResumeKey ends a listing that was cut short by limit with a key for going on
 * @param resumeKey goes on where an earlier listing ended
 * @param fl the fields to give, parted by commas
 * @param output the form of the listing
 */
@Introspected
record CdxParameters(
        @QueryValue @Nullable String url,
        @QueryValue @Nullable String urlkey,
        @QueryValue @Nullable String digest,
        @QueryValue @Nullable String method,
        @QueryValue @Nullable String requestBody,
        @QueryValue CdxSelection.@Nullable Match matchType,
        @QueryValue @Nullable String from,
        @QueryValue @Nullable String to,
        @QueryValue @Nullable Instant closest,
        @QueryValue CdxSelection.@Nullable Sort sort,
        @QueryValue List<String> filter,
        @QueryValue(defaultValue = "false") boolean omitSelfRedirects,
        @QueryValue @Nullable String collapse,
        @QueryValue @Nullable String collapseToFirst,
        @QueryValue @Nullable String collapseToLast,
        @QueryValue @Nullable Long limit,
        @QueryValue @Nullable String rows,
        @QueryValue(defaultValue = "false") boolean showResumeKey,
        @QueryValue @Nullable String resumeKey,
        @QueryValue @Nullable String fl,
        @QueryValue(defaultValue = "cdx") CdxFormat output) {}

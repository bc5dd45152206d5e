package org.warcline.index.cdx.query;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.annotation.QueryValue;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of a query in OpenWayback's dialect.
 *
 * @param q terms of the form name:value in OpenWayback's dialect, such as type:urlquery url:example.org
 * @param count with q, the number of results on a page
 * @param startPage with q, the page to give, counted from 1
 */
@Introspected
record OpenWaybackParameters(
        @QueryValue @Nullable String q,
        @QueryValue @Nullable @Min(1) Integer count,
        @QueryValue("start_page") @Nullable @Min(0) Integer startPage) {}

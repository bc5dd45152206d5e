package org.warcline.platform.metrics;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;

/** Names the charset of the metrics, which Micronaut's endpoint leaves to a client's guess. */
@ServerFilter("/prometheus")
final class PrometheusHeaders {

    @ResponseFilter
    void addCharset(MutableHttpResponse<?> reply) {
        if (reply.getStatus() == HttpStatus.OK) {
            reply.getHeaders()
                    .set(HttpHeaders.CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")
                    .set("X-Content-Type-Options", "nosniff");
        }
    }
}

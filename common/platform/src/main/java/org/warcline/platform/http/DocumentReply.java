package org.warcline.platform.http;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;

/** Sends a text or an XML document that Warcline has written, with a media type that browsers must not guess at. */
public final class DocumentReply {

    public static final String TEXT = "text/plain; charset=utf-8";

    private DocumentReply() {}

    public static MutableHttpResponse<String> of(String mediaType, String document) {
        return HttpResponse.ok(document)
                .header(HttpHeaders.CONTENT_TYPE, mediaType)
                .header("X-Content-Type-Options", "nosniff");
    }
}

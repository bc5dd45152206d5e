package org.warcline.index.cdx.query;

import io.micronaut.http.HttpHeaders;
import io.netty.handler.codec.http.QueryStringDecoder;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.index.cdx.lookup.LiveCaptures;
import org.warcline.platform.binding.QueryBeanReader;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.FastRouteAccess;
import org.warcline.platform.streaming.FastRoute;

/** Answers a query about one URL, which a replay tool sends for each part of a page, as {@link CdxController} would. */
@Singleton
final class FastCdxRoute implements FastRoute {
    private static final String PATH = "/cdx/";

    /** A longer listing is streamed, and counts against the limits of replies. */
    private static final int LARGEST = 64 << 10;

    private final QueryBeanReader<CdxParameters> reader = new QueryBeanReader<>(CdxParameters.class);
    private final QueryStringDecoder.Builder decoder =
            QueryStringDecoder.builder().semicolonIsNormalChar(true);
    private final CollectionLookup collections;
    private final FastRouteAccess access;
    private final LiveCaptures live;

    FastCdxRoute(CollectionLookup collections, FastRouteAccess access, LiveCaptures live) {
        this.collections = collections;
        this.access = access;
        this.live = live;
    }

    @Override
    public String pathStart() {
        return PATH;
    }

    @Override
    public @Nullable Reply answer(String target, HttpHeaders headers, InetAddress peer) throws IOException {
        QueryStringDecoder request = decoder.build(target);
        Holdings holdings = collections.archive().collection(request.rawPath().substring(PATH.length()));
        Caller caller = access.readerOf(holdings, headers, peer).orElse(null);
        if (caller == null || !holdings.rules().exists()) {
            return null;
        }
        CdxQuery query = reader.read(request.parameters()).map(CdxQuery::parse).orElse(null);
        if (query == null || !query.selection().isOfOneUrl()) {
            return null;
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream(1024);
        query.writeTo(live.indexOf(collections.seenBy(caller, holdings)), (bytes, offset, length) -> {
            if (body.size() + length > LARGEST) {
                throw new IOException("the listing is too long to be held");
            }
            body.write(bytes, offset, length);
        });
        return new Reply(query.output().mediaType(), body.toByteArray());
    }
}

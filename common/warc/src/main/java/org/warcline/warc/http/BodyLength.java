package org.warcline.warc.http;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/** Compares a body that is not chunked with the length that its head states. */
final class BodyLength {
    private static final int MOST_STRAY_BYTES = 1024;

    private BodyLength() {}

    /** Of the fields that agree. Empty if there is none, or a transfer coding overrides it. */
    static OptionalLong stated(Header http) {
        List<String> lengths = Response.members(http, "content-length");
        return Set.copyOf(lengths).size() == 1 && http.first("transfer-encoding") == null
                ? WarcRecord.number(lengths.get(0))
                : OptionalLong.empty();
    }

    /**
     * The body without what lies around the payload by mistake. Crawlers often leave a length that is no longer true, so
     * more than line ends is left out only where the declared digest proves it.
     */
    static Bytes withoutStrayBytes(Bytes body, Header http, @Nullable String declaredDigest) throws IOException {
        OptionalLong stated = stated(http);
        long excess = stated.isPresent() ? body.size() - stated.getAsLong() : body.holds(0, "\r\n") ? 2 : 1;
        if (excess <= 0 || excess > body.size()) {
            return body;
        }
        if (isLineEnds(body.slice(0, excess)) && has(body.from(excess), declaredDigest)) {
            return body.from(excess);
        }
        Bytes counted = body.slice(0, body.size() - excess);
        return stated.isPresent() && (isLineEnds(body.from(counted.size())) || has(counted, declaredDigest))
                ? counted
                : body;
    }

    private static boolean isLineEnds(Bytes bytes) throws IOException {
        return bytes.size() <= MOST_STRAY_BYTES && CharMatcher.anyOf("\r\n").matchesAllOf(bytes.toLatin1());
    }

    private static boolean has(Bytes bytes, @Nullable String declaredDigest) throws IOException {
        Digest declared = Digest.parse(declaredDigest).orElse(null);
        return declared != null && Digest.of(declared.algorithm(), bytes).equals(declared);
    }
}

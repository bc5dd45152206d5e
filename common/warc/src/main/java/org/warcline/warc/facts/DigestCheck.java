package org.warcline.warc.facts;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.http.Payload;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcRecord;

/** Compares the digests that a record declares with its bytes, hashing each reading at most once. */
final class DigestCheck {
    enum Outcome {
        /** There is none, or it cannot be checked. */
        ABSENT,
        TRUE,
        FALSE
    }

    private final WarcRecord record;
    private final Payload payload;
    private final Response response;
    private final BiConsumer<Fault, String> report;
    private final Map<String, Digest> ofBody = new HashMap<>(4);

    DigestCheck(WarcRecord record, Payload payload, Response response, BiConsumer<Fault, String> report) {
        this.response = response;
        this.record = record;
        this.payload = payload;
        this.report = report;
    }

    /** The digest of the body as stored, chunk framing included. */
    Digest body(String algorithm) throws IOException {
        Digest digest = ofBody.get(algorithm);
        if (digest == null) {
            digest = Digest.of(algorithm, payload.body());
            ofBody.put(algorithm, digest);
        }
        return digest;
    }

    Digest payload(String algorithm) throws IOException {
        return payload.isChunked() ? payload.digest(algorithm) : body(algorithm);
    }

    Outcome checkBlock() throws IOException {
        String text = record.header().first("warc-block-digest");
        Digest declared = read("WARC-Block-Digest", text);
        if (declared == null) {
            return Outcome.ABSENT;
        }
        Digest actual =
                payload.http() == null ? body(declared.algorithm()) : Digest.of(declared.algorithm(), record.block());
        return judge(declared, actual, Fault.FALSE_BLOCK_DIGEST, "block");
    }

    Outcome checkPayload() throws IOException {
        String text = record.header().first("warc-payload-digest");
        Digest declared = read("WARC-Payload-Digest", text);
        if (declared == null) {
            return Outcome.ABSENT;
        }
        Digest actual = payload(declared.algorithm());
        if (!actual.equals(declared) && body(declared.algorithm()).equals(declared)) {
            report.accept(Fault.CHUNKED_DIGEST, "the payload digest was taken with the chunk framing");
            return Outcome.TRUE;
        }
        if (!actual.equals(declared) && !response.isAsStored()) {
            actual = response.matches(declared) ? declared : response.digest(declared.algorithm());
        }
        return judge(declared, actual, Fault.FALSE_PAYLOAD_DIGEST, "payload");
    }

    private @Nullable Digest read(String name, @Nullable String text) {
        Digest declared = Digest.parse(text).orElse(null);
        if (text != null && declared == null) {
            report.accept(Fault.UNREADABLE_DIGEST, name + " \"" + text + "\" has an unknown algorithm or spelling");
        }
        return declared;
    }

    private Outcome judge(Digest declared, Digest actual, Fault fault, String what) {
        if (declared.equals(actual)) {
            return Outcome.TRUE;
        }
        report.accept(fault, "the record declares %s, but its %s has %s".formatted(declared, what, actual));
        return Outcome.FALSE;
    }
}

package org.warcline.convert.derive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Row;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.metadata.PayloadDescription;
import org.warcline.convert.workers.WorkerLease;
import org.warcline.convert.workers.protocol.DecodedPayload;
import org.warcline.convert.workers.protocol.PayloadException;
import org.warcline.warc.facts.Content;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.Header;

/** The payload of a full record, ready for a worker. It is valid while the record and its spool are. */
record StoredPayload(Row row, Response response, DecodedPayload decoded) {
    /** @param id that of its record */
    PayloadDescription describe(String id, IdentifiedFormat format, @Nullable String signatures) throws IOException {
        return new PayloadDescription(
                id,
                format.mediaType(),
                format.pronom(),
                signatures,
                isAsInTable() ? content().size() : response.size(),
                List.of("sha256:" + sha256(), sha1()),
                fragment(format),
                List.of(),
                List.of());
    }

    private Content content() {
        return requireNonNull(row.facts().content());
    }

    private boolean isAsInTable() {
        return row.facts().segment() == null && response.isAsStored();
    }

    private String sha256() throws IOException {
        return isAsInTable()
                ? content().sha256()
                : response.digest(Digest.SHA_256).hex();
    }

    /** The index has it, unless it was declared falsely or taken over chunks or a segment. */
    private String sha1() throws IOException {
        return isAsInTable() && row.findings() == null && !response.isChunked()
                ? "sha1:" + requireNonNull(row.facts().capture()).digest()
                : response.digest(Digest.SHA_1).toString();
    }

    /** A length may just be wrong. Where only that speaks of a cut, a picture or a document is still tried as a whole. */
    private @Nullable String fragment(IdentifiedFormat format) throws IOException {
        String fragment = response.fragment();
        if (response.isDeclaredTruncated() || Objects.equals(response.status(), 206)) {
            return fragment;
        }
        boolean isText = format.namesHtml() || format.mediaType().startsWith("text/");
        return isText && (fragment != null || decoded.isCut()) ? Response.TRUNCATED : null;
    }

    /** Whether an earlier Warcline has derived from other bytes, or has taken them for something else. */
    boolean contradicts(PayloadHistory earlier, WorkerLease worker) throws IOException {
        PayloadDescription known = earlier.identity();
        if (!known.digests().get(0).equals("sha256:" + sha256())
                || !Objects.equals(known.fragment(), fragment(known.identified()))) {
            return true;
        }
        Header http = response.http();
        boolean hasSeveralTypes =
                http != null && String.join(",", http.all("content-type")).contains(",");
        String charset = earlier.charset();
        try {
            return (hasSeveralTypes && !worker.identify().format().mediaType().equals(known.format()))
                    || (charset != null
                            && !charset.equals("UTF-8")
                            && !charset.equals(
                                    worker.describe(known.identified()).charset()));
        } catch (PayloadException noBetter) {
            return false;
        }
    }
}

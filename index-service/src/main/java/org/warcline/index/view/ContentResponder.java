package org.warcline.index.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MutableHttpResponse;
import java.io.IOException;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.replay.DownloadName;
import org.warcline.index.replay.PayloadDownload;
import org.warcline.index.replay.SandboxedReply;
import org.warcline.index.replay.memento.ArchivedHeaders;
import org.warcline.index.replay.memento.MementoLinks;
import org.warcline.index.view.rewrite.ArchivedPage;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.http.ContentType;

/** Sends what the frame loads: a rewritten page or style sheet, the conversion of a legacy picture, or the capture as it is. */
record ContentResponder(
        HttpRequest<?> request, CdxIndex index, PageParser parser, FramePolicy policy, boolean pastBlocks) {

    MutableHttpResponse<?> respond(Memento memento) throws IOException {
        ViewedCapture capture = ViewedCapture.open(index, memento);
        try {
            MutableHttpResponse<?> reply = reply(capture);
            reply.getHeaders().set(SandboxedReply.POLICY_HEADER, policy.ofContent(capture.isPage()));
            return reply.header("Memento-Datetime", MementoLinks.datetime(memento));
        } catch (IOException | RuntimeException e) {
            capture.close();
            throw e;
        }
    }

    private MutableHttpResponse<?> reply(ViewedCapture capture) throws IOException {
        String name = DownloadName.of(requireNonNull(capture.memento().record().url()));
        if (capture.conversion() != null) {
            capture.close();
            return SandboxedReply.reply(request, index.holdings(), capture.conversion(), name);
        }
        if (capture.isPage()) {
            return text(capture, parser.withPage(capture, pastBlocks, ArchivedPage::rewritten));
        }
        if (capture.type().is("text/css")) {
            return text(capture, parser.rewrittenCss(capture, pastBlocks));
        }
        CaptureBody body = capture.body();
        boolean isCoded = !body.contentCodings().isEmpty();
        // Browsers take Brotli and Zstandard only over HTTPS.
        return SandboxedReply.reply(
                        request,
                        status(capture),
                        capture.type().toString(),
                        PayloadDownload.content(body, !isCoded, true),
                        isCoded ? -1 : body.size())
                .header(HttpHeaders.CONTENT_DISPOSITION, DownloadName.inline(name));
    }

    /** A large page waits for a slow reader on disk. */
    private MutableHttpResponse<?> text(ViewedCapture capture, String text) throws IOException {
        capture.close();
        byte[] bytes = text.getBytes(UTF_8);
        Spool spool = new Spool(RequestClient.scratch(index.holdings()));
        try {
            spool.write(bytes, 0, bytes.length);
            return SandboxedReply.reply(
                    request,
                    status(capture),
                    new ContentType(capture.type().type(), "utf-8").toString(),
                    Pieces.of(spool.bytes().stream(), spool),
                    bytes.length);
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
    }

    /** An error stays one. Any other status could keep a browser from showing the body. */
    private static int status(ViewedCapture capture) {
        int archived = ArchivedHeaders.status(capture.body().status());
        return archived == 407 ? 403 : archived >= 400 ? archived : 200;
    }
}

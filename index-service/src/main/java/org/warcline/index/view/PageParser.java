package org.warcline.index.view;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteSource;
import com.google.common.io.ByteStreams;
import com.google.common.io.CharStreams;
import com.google.common.primitives.Ints;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.urls.ViewUrls;
import org.warcline.index.view.rewrite.ArchivedPage;
import org.warcline.index.view.rewrite.CssRewriter;
import org.warcline.index.view.rewrite.LinkRewriter;
import org.warcline.index.view.rewrite.PageTooLargeException;
import org.warcline.platform.text.PageCharsetFinder;
import org.warcline.warc.http.ContentType;
import org.warcline.warc.http.ReadableStart;

/** Reads pages and style sheets into memory, and only so many at once as the heap can hold. */
@Singleton
final class PageParser {
    private static final int LARGEST = 8_000_000;

    /** A parsed page takes many times its size. */
    private final Semaphore bytes = new Semaphore(
            Math.max(LARGEST + 1, Ints.saturatedCast(Runtime.getRuntime().maxMemory() / 64)), true);

    /** The page must not be kept beyond its use. */
    <T> T withPage(ViewedCapture capture, boolean pastBlocks, Function<ArchivedPage, T> use) throws IOException {
        return withText(
                capture, pastBlocks, (html, links) -> use.apply(new ArchivedPage(html, capture.isXhtml(), links)));
    }

    String rewrittenCss(ViewedCapture capture, boolean pastBlocks) throws IOException {
        return withText(capture, pastBlocks, CssRewriter::rewrite);
    }

    private <T> T withText(ViewedCapture capture, boolean pastBlocks, BiFunction<String, LinkRewriter, T> use)
            throws IOException {
        int size = decodedSize(capture.body());
        bytes.acquireUninterruptibly(size);
        try (InputStream decoded = new ReadableStart(capture.body().decoded())) {
            ByteSource source = ByteSource.wrap(decoded.readNBytes(size));
            Charset charset = PageCharsetFinder.of(source, declaredType(capture, source), capture.isPage());
            Memento memento = capture.memento();
            return use.apply(
                    CharStreams.toString(PageCharsetFinder.reader(source, charset)),
                    new LinkRewriter(
                            new ViewUrls(memento.record().collection(), memento.timestamp(), pastBlocks),
                            requireNonNull(memento.record().url()),
                            capture.isPage() ? charset : UTF_8));
        } finally {
            bytes.release(size);
        }
    }

    private static int decodedSize(CaptureBody body) throws IOException {
        try (InputStream decoded = new ReadableStart(body.decoded())) {
            long size = body.contentCodings().isEmpty()
                    ? body.size()
                    : ByteStreams.exhaust(ByteStreams.limit(decoded, LARGEST + 1));
            if (size > LARGEST) {
                throw new PageTooLargeException("8 MB of text");
            }
            return (int) size;
        }
    }

    private static String declaredType(ViewedCapture capture, ByteSource source) throws IOException {
        ContentType served = capture.type();
        return served.charset() != null || capture.isPage()
                ? served.toString()
                : new ContentType(
                                served.type(),
                                CssRewriter.declaredCharset(source.slice(0, 64)
                                                .asCharSource(ISO_8859_1)
                                                .read())
                                        .orElse(null))
                        .toString();
    }
}

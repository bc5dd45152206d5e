package org.warcline.convert.workers.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.convert.converters.external.ConverterOutputCheck;
import org.warcline.convert.converters.external.ExternalConverter;
import org.warcline.convert.converters.image.ImageDecoder;
import org.warcline.convert.converters.image.PngWriter;
import org.warcline.convert.converters.text.CheckedTextWriter;
import org.warcline.convert.converters.text.DocumentTextExtractor;
import org.warcline.convert.converters.text.HtmlPage;
import org.warcline.convert.identify.FormatIdentifier;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.identify.PayloadBytes;
import org.warcline.convert.identify.PronomIdentifier;
import org.warcline.convert.metadata.LanguageIdentifier;
import org.warcline.convert.metadata.PayloadDetails;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.policy.ConversionRule;
import org.warcline.convert.workers.protocol.ResultSink;
import org.warcline.platform.text.PageCharsetFinder;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** A worker's work on one payload. What one task has parsed is kept for the next. */
final class PayloadProcessor {
    /** The source, its copy in sRGB and the decoded PNG are in memory together. */
    private static final int BYTES_PER_PIXEL = 14;

    private final PayloadBytes input;
    private final String url;
    private final String contentType;
    private @Nullable HtmlPage page;
    private @Nullable String documentTitle;
    private @Nullable String documentText;

    PayloadProcessor(PayloadBytes input, String url, String contentType) {
        this.input = input;
        this.url = url;
        this.contentType = contentType;
    }

    IdentifiedFormat identify(PronomIdentifier pronom) throws IOException {
        return new FormatIdentifier(pronom).identify(input, contentType);
    }

    private HtmlPage page() throws IOException {
        if (page == null) {
            page = new HtmlPage(input, url, contentType);
        }
        return page;
    }

    /** Returns notes on what the results do not keep. */
    List<String> convert(ConversionRule rule, IdentifiedFormat format, Path folder, ResultSink results)
            throws IOException, InterruptedException {
        switch (rule.converter()) {
            case PICTURE -> {
                return picture(rule.limits(), results);
            }
            case COMMAND -> command(rule, format, folder.resolve("command"), results);
            case HTML -> writePageText(results);
            case TEXT -> {
                try (Reader plain = PageCharsetFinder.reader(
                        input.bytes(), PageCharsetFinder.of(input.bytes(), contentType, false))) {
                    CheckedTextWriter text = new CheckedTextWriter(results);
                    plain.transferTo(text);
                    text.finish();
                }
                results.endResult();
            }
            case DOCUMENT -> {
                CheckedTextWriter text = new CheckedTextWriter(results);
                documentTitle = DocumentTextExtractor.read(input, text);
                text.finish();
                documentText = text.start();
                if (documentText.isEmpty()) {
                    throw new IOException(
                            "Tika finds no text in it. If it is a scan, or in a very old format, it needs a rule with a command");
                }
                results.endResult();
            }
        }
        return List.of();
    }

    void writePageText(ResultSink results) throws IOException {
        results.write(page().text().getBytes(UTF_8));
        results.endResult();
    }

    private List<String> picture(ConversionLimits limits, ResultSink results) throws IOException {
        Set<String> notes = new LinkedHashSet<>();
        try (ImageDecoder pictures = new ImageDecoder(input)) {
            for (int number = 0, pages = pictures.pages(); number < pages; number++) {
                BufferedImage picture = pictures.read(number, limits.memory() / BYTES_PER_PIXEL);
                if (PngWriter.isApproximated(picture)) {
                    notes.add("PNG cannot hold its samples as they are, so they were rendered in 8-bit sRGB.");
                }
                results.write(PngWriter.encode(picture));
                results.endResult();
            }
            notes.addAll(pictures.warnings());
        }
        return List.copyOf(notes);
    }

    private void command(ConversionRule rule, IdentifiedFormat format, Path folder, ResultSink results)
            throws IOException, InterruptedException {
        for (Path file : new ExternalConverter(rule, Files.createDirectories(folder)).run(input, format.mediaType())) {
            ConverterOutputCheck.check(
                    PayloadBytes.of(file), rule, rule.limits().memory() / BYTES_PER_PIXEL);
            try (RandomAccessInput result = RandomAccessInput.open(file)) {
                Bytes.of(result).feed(results);
            }
            results.endResult();
        }
    }

    /** A document is parsed for its conversion only, so without one it has no title or language. */
    PayloadDetails describe(IdentifiedFormat format) throws IOException {
        if (format.namesHtml()) {
            HtmlPage html = page();
            return new PayloadDetails(
                    html.title(),
                    LanguageIdentifier.of(html.text(), html.declaredLanguage()),
                    html.charset().name(),
                    null,
                    null,
                    html.outlinks());
        } else if (documentText != null) {
            return new PayloadDetails(documentTitle, LanguageIdentifier.of(documentText, ""), null, null, null, null);
        } else if (format.mediaType().startsWith("text/")) {
            Charset charset = PageCharsetFinder.of(input.bytes(), contentType, false);
            String start = new String(input.start(CheckedTextWriter.START), charset);
            return new PayloadDetails(
                    null,
                    format.mediaType().equals("text/plain") ? LanguageIdentifier.of(start, "") : null,
                    charset.name(),
                    null,
                    null,
                    null);
        } else if (format.mediaType().startsWith("image/")) {
            try (ImageDecoder pictures = new ImageDecoder(input)) {
                return new PayloadDetails(null, null, null, pictures.width(), pictures.height(), null);
            } catch (IOException | RuntimeException unreadable) {
                // Many kinds of picture have no reader, which is no failure.
            }
        }
        return PayloadDetails.NONE;
    }
}

package org.warcline.convert.worker;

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
import org.warcline.convert.command.Command;
import org.warcline.convert.command.ResultCheck;
import org.warcline.convert.describe.Details;
import org.warcline.convert.describe.Languages;
import org.warcline.convert.identify.Format;
import org.warcline.convert.identify.Identifier;
import org.warcline.convert.identify.Input;
import org.warcline.convert.identify.Pronom;
import org.warcline.convert.picture.Pictures;
import org.warcline.convert.picture.Png;
import org.warcline.convert.policy.Limits;
import org.warcline.convert.policy.Rule;
import org.warcline.convert.text.Charsets;
import org.warcline.convert.text.CheckedText;
import org.warcline.convert.text.Documents;
import org.warcline.convert.text.Page;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** A worker's work on one payload. What one task has parsed is kept for the next. */
final class Examination {
    /** The source, its copy in sRGB and the decoded PNG are in memory together. */
    private static final int BYTES_PER_PIXEL = 14;

    private final Input input;
    private final String url;
    private final String contentType;
    private @Nullable Page page;
    private @Nullable String documentTitle;
    private @Nullable String documentText;

    Examination(Input input, String url, String contentType) {
        this.input = input;
        this.url = url;
        this.contentType = contentType;
    }

    Format identify(Pronom pronom) throws IOException {
        return new Identifier(pronom).identify(input, contentType);
    }

    private Page page() throws IOException {
        if (page == null) {
            page = new Page(input, url, contentType);
        }
        return page;
    }

    /** Returns notes on what the results do not keep. */
    List<String> convert(Rule rule, Format format, Path folder, Results results)
            throws IOException, InterruptedException {
        switch (rule.converter()) {
            case PICTURE -> {
                return picture(rule.limits(), results);
            }
            case COMMAND -> command(rule, format, folder.resolve("command"), results);
            case HTML -> {
                results.write(page().text().getBytes(UTF_8));
                results.endResult();
            }
            case TEXT -> {
                try (Reader plain = Charsets.reader(input, Charsets.of(input, List.of(contentType)))) {
                    CheckedText text = new CheckedText(results);
                    plain.transferTo(text);
                    text.finish();
                }
                results.endResult();
            }
            case DOCUMENT -> {
                CheckedText text = new CheckedText(results);
                documentTitle = Documents.read(input, text);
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

    private List<String> picture(Limits limits, Results results) throws IOException {
        Set<String> notes = new LinkedHashSet<>();
        try (Pictures pictures = new Pictures(input)) {
            for (int number = 0, pages = pictures.pages(); number < pages; number++) {
                BufferedImage picture = pictures.read(number, limits.memory() / BYTES_PER_PIXEL);
                if (Png.isApproximated(picture)) {
                    notes.add("PNG cannot hold its samples as they are, so they were rendered in 8-bit sRGB.");
                }
                results.write(Png.encode(picture));
                results.endResult();
            }
            notes.addAll(pictures.warnings());
        }
        return List.copyOf(notes);
    }

    private void command(Rule rule, Format format, Path folder, Results results)
            throws IOException, InterruptedException {
        for (Path file : new Command(rule, Files.createDirectories(folder)).run(input, format.mediaType())) {
            ResultCheck.check(Input.of(file), rule, rule.limits().memory() / BYTES_PER_PIXEL);
            try (RandomAccessInput result = RandomAccessInput.open(file)) {
                Bytes.of(result).feed(results);
            }
            results.endResult();
        }
    }

    /** A document is parsed for its conversion only, so without one it has no title or language. */
    Details describe(Format format) throws IOException {
        if (format.namesHtml()) {
            Page html = page();
            return new Details(
                    html.title(),
                    Languages.of(html.text(), html.declaredLanguage()),
                    html.charset().name(),
                    null,
                    null,
                    html.outlinks());
        } else if (documentText != null) {
            return new Details(documentTitle, Languages.of(documentText, ""), null, null, null, null);
        } else if (format.mediaType().startsWith("text/")) {
            Charset charset = Charsets.of(input, List.of(contentType));
            String start = new String(input.start(CheckedText.START), charset);
            return new Details(
                    null,
                    format.mediaType().equals("text/plain") ? Languages.of(start, "") : null,
                    charset.name(),
                    null,
                    null,
                    null);
        } else if (format.mediaType().startsWith("image/")) {
            try (Pictures pictures = new Pictures(input)) {
                return new Details(null, null, null, pictures.width(), pictures.height(), null);
            } catch (IOException | RuntimeException unreadable) {
                // Many kinds of picture have no reader, which is no failure.
            }
        }
        return Details.NONE;
    }
}

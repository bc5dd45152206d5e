package org.warcline.index.view;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.DerivedRecord;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.ServedType;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.warc.http.ContentType;

/**
 * An open capture, and how it is shown.
 *
 * @param conversion the picture that stands in for a legacy one
 */
record ViewedCapture(
        Memento memento,
        CaptureBody body,
        ContentType type,
        List<DerivedRecord> derived,
        @Nullable DerivedRecord conversion)
        implements Closeable {
    private static final Pattern CURRENT_PICTURE = Pattern.compile(
            "image/(png|apng|vnd\\.mozilla\\.apng|jpeg|gif|webp|avif|svg\\+xml|x-icon|vnd\\.microsoft\\.icon)");

    /** Browsers show no PDF in a sandbox. */
    private static final Pattern FRAMED = Pattern.compile(
            "text/(html|plain|css|xml|javascript)|(audio|video)/.*|image/bmp|application/(json|javascript|xml|xhtml\\+xml)|"
                    + CURRENT_PICTURE);

    static ViewedCapture open(CdxIndex index, Memento memento) throws IOException {
        CaptureBody body = CaptureBody.openAsReplayed(index, memento.record());
        try {
            List<DerivedRecord> derived = body.derived(index);
            return new ViewedCapture(
                    memento, body, ServedType.parsed(index, body, derived), derived, conversion(index, derived));
        } catch (IOException | RuntimeException e) {
            body.close();
            throw e;
        }
    }

    /** Servers often give a wrong type, so the format that was found from the bytes decides. */
    private static @Nullable DerivedRecord conversion(CdxIndex index, List<DerivedRecord> derived) throws IOException {
        DerivedRecord picture = Iterables.getLast(
                derived.stream()
                        .filter(record -> record.isConversion()
                                && requireNonNullElse(record.page(), 1) == 1
                                && CURRENT_PICTURE.matcher(record.contentType()).matches())
                        .toList(),
                null);
        if (picture == null) {
            return null;
        }
        String format = new DerivedRecordReader(index.holdings())
                .description(derived)
                .path("format")
                .asText();
        return format.startsWith("image/") && !CURRENT_PICTURE.matcher(format).matches() ? picture : null;
    }

    boolean isPage() {
        return conversion == null && (type.is("text/html") || isXhtml());
    }

    boolean isXhtml() {
        return type.is("application/xhtml+xml");
    }

    boolean fitsFrame() {
        return conversion != null
                || FRAMED.matcher(Ascii.toLowerCase(type.type())).matches();
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}

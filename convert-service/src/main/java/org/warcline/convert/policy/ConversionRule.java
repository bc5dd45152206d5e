package org.warcline.convert.policy;

import java.util.List;
import org.warcline.archive.provenance.Tool;
import org.warcline.convert.identify.IdentifiedFormat;

/**
 * Says that some formats are to be converted to another that will outlast them.
 *
 * @param from media types, such as {@code image/bmp} or {@code video/*}, and PRONOM IDs
 * @param to a media type
 * @param command the program, by its absolute path, and its arguments; empty for a built-in converter
 */
public record ConversionRule(
        String name,
        int version,
        List<String> from,
        ConverterKind converter,
        String to,
        List<String> command,
        Tool tool,
        ConversionLimits limits) {

    public boolean matches(IdentifiedFormat format) {
        for (String wanted : from) {
            if (wanted.equals(format.mediaType())
                    || format.pronom().contains(wanted)
                    || (wanted.endsWith("/*") && format.mediaType().regionMatches(0, wanted, 0, wanted.length() - 1))) {
                return true;
            }
        }
        return false;
    }

    /** The Content-Type of its conversion records. Text is checked to be UTF-8. */
    public String contentType() {
        return to.startsWith("text/") ? to + "; charset=utf-8" : to;
    }

    /** Whether it can make something true of a file whose end is missing. */
    public boolean readsStartOfFile() {
        return converter == ConverterKind.HTML || converter == ConverterKind.TEXT;
    }
}

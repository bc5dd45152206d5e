package org.warcline.index.cdx.query;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;

/** The collapse parameter. Of neighbouring lines that agree in a field, or in its first characters, it keeps one. */
record CdxCollapse(CdxField field, int length, boolean keepsLast) {
    private static final Pattern FORM = Pattern.compile("(\\w+)(?::(\\d{1,9}))?");

    /** Null if the query asks for none. */
    static @Nullable CdxCollapse of(CdxParameters parameters) {
        CdxCollapse collapse = orNext(null, "collapse", parameters.collapse());
        collapse = orNext(collapse, "collapseToFirst", parameters.collapseToFirst());
        return orNext(collapse, "collapseToLast", parameters.collapseToLast());
    }

    private static @Nullable CdxCollapse orNext(
            @Nullable CdxCollapse earlier, String parameter, @Nullable String text) {
        if (earlier != null && text != null) {
            throw new InvalidParameterException(parameter, "cannot be used with another kind of collapse");
        }
        return text == null ? earlier : parse(parameter, text);
    }

    private static CdxCollapse parse(String parameter, String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw new InvalidParameterException(
                    parameter, "must be a field, perhaps with a length, such as timestamp:8");
        }
        return new CdxCollapse(
                CdxField.named(form.group(1), parameter),
                form.group(2) == null ? Integer.MAX_VALUE : Integer.parseInt(form.group(2)),
                parameter.equals("collapseToLast"));
    }

    /** @param backwards whether the lines come against the order that was asked for */
    Iterator<CdxLine> apply(Iterator<CdxLine> lines, boolean backwards) {
        PeekingIterator<CdxLine> rest = Iterators.peekingIterator(lines);
        return new AbstractIterator<>() {
            @Override
            protected @Nullable CdxLine computeNext() {
                if (!rest.hasNext()) {
                    return endOfData();
                }
                CdxLine first = requireNonNull(rest.next());
                CdxLine last = first;
                while (rest.hasNext() && value(requireNonNull(rest.peek())).equals(value(first))) {
                    last = rest.next();
                }
                return keepsLast != backwards ? last : first;
            }
        };
    }

    private String value(CdxLine line) {
        return Ascii.truncate(field.text(line), length, "");
    }
}

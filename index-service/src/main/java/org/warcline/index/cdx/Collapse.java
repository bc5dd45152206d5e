package org.warcline.index.cdx;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.service.http.Parameters;

/** Keeps one of each run of lines that are alike in a field, or in its start. */
record Collapse(Field field, int length, boolean keepsLast) {
    private static final Pattern FORM = Pattern.compile("(\\w+)(?::(\\d{1,9}))?");

    static Collapse parse(String parameter, String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw Parameters.wrong(parameter, "must be a field, perhaps with a length, such as timestamp:8");
        }
        return new Collapse(
                Field.named(form.group(1), parameter),
                form.group(2) == null ? Integer.MAX_VALUE : Integer.parseInt(form.group(2)),
                parameter.equals("collapseToLast"));
    }

    /** @param backwards whether the lines come against the order that was asked for */
    Iterator<IndexLine> apply(Iterator<IndexLine> lines, boolean backwards) {
        PeekingIterator<IndexLine> rest = Iterators.peekingIterator(lines);
        return new AbstractIterator<>() {
            @Override
            protected @Nullable IndexLine computeNext() {
                if (!rest.hasNext()) {
                    return endOfData();
                }
                IndexLine first = requireNonNull(rest.next());
                IndexLine last = first;
                while (rest.hasNext() && value(requireNonNull(rest.peek())).equals(value(first))) {
                    last = rest.next();
                }
                return keepsLast != backwards ? last : first;
            }
        };
    }

    private String value(IndexLine line) {
        return Ascii.truncate(field.text(line), length, "");
    }
}

package org.warcline.archive;

import com.google.common.xml.XmlEscapers;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Builds XML from strings. Texts and attribute values are escaped here, and what is passed as content is XML already.
 *
 * @deprecated Use {@link org.warcline.archive.xml.XmlWriter}.
 */
@Deprecated
public final class Xml {
    public static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    private Xml() {}

    public static String element(String name, String text) {
        return wrap(name, XmlEscapers.xmlContentEscaper().escape(text));
    }

    /** @param attributes names and values in turn. One whose value is null is left out */
    public static String wrap(String name, String content, @Nullable Object... attributes) {
        StringBuilder xml = new StringBuilder("<").append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            if (attributes[i + 1] != null) {
                xml.append(' ')
                        .append(attributes[i])
                        .append("=\"")
                        .append(XmlEscapers.xmlAttributeEscaper().escape(String.valueOf(attributes[i + 1])))
                        .append('"');
            }
        }
        return xml + (content.isEmpty() ? "/>" : ">" + content + "</" + name + ">");
    }

    public static <T> String lines(Collection<T> things, Function<T, String> xml) {
        return things.stream().map(thing -> xml.apply(thing) + "\n").collect(Collectors.joining());
    }
}

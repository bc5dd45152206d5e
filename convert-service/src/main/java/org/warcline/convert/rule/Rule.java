package org.warcline.convert.rule;

import java.io.IOException;
import org.warcline.convert.format.Source;

/** Converts one format to another that will outlast it. */
public interface Rule {
    /** Part of the IDs of its records, so it never changes. */
    String name();

    boolean matches(Source source);

    String targetType();

    byte[] convert(Source source) throws IOException;
}

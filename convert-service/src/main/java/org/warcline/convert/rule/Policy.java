package org.warcline.convert.rule;

import java.util.List;

/** The rules in force. Derived files are named by its version, which must rise when what they hold would change. */
public record Policy(int version, List<Rule> rules) {
    public static final Policy BUILT_IN = new Policy(1, List.of(new HtmlToText(), new BmpToPng()));
}

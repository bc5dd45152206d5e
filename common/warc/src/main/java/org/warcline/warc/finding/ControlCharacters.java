package org.warcline.warc.finding;

import java.util.regex.Pattern;

/** Keeps the text of a damaged file from driving a terminal, or from beginning a new line, when a finding quotes it. */
final class ControlCharacters {

    private static final Pattern ANY = Pattern.compile("\\p{Cntrl}");

    private ControlCharacters() {}

    static String escape(String text) {
        return ANY.matcher(text)
                .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
    }
}

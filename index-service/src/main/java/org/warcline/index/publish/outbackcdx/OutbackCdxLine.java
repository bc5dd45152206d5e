package org.warcline.index.publish.outbackcdx;

import java.util.List;
import java.util.regex.Pattern;

/** A line as OutbackCDX gives it, with the fields N b a m s k r M S V g and perhaps more. */
record OutbackCdxLine(List<String> fields) {
    private static final int FEWEST_FIELDS = 11;

    /** The server may hold the lines of other archives too. Ours are known by their files' names. */
    private static final Pattern OWN_FILE_NAME =
            Pattern.compile("([\\w-]*[0-9a-f]{24}-\\d+|whole-[0-9a-f]{64}-\\d+)\\.warc\\.gz");

    static OutbackCdxLine parse(String text) {
        return new OutbackCdxLine(List.of(text.split(" ", -1)));
    }

    boolean hasAllFields() {
        return fields.size() >= FEWEST_FIELDS;
    }

    String urlKey() {
        return fields.get(0);
    }

    String timestamp() {
        return fields.get(1);
    }

    String url() {
        return fields.get(2);
    }

    String offset() {
        return fields.get(9);
    }

    String file() {
        return fields.get(10);
    }

    boolean isOurs() {
        return OWN_FILE_NAME.matcher(file()).matches();
    }

    String text() {
        return String.join(" ", fields);
    }
}

package org.warcline.index.store;

import com.google.common.base.Ascii;
import java.util.Optional;
import org.warcline.service.http.Parameters;

/** The timestamps from those that begin with some digits to those that begin with others. Either may be none. */
public record Period(String from, String to) {
    public static final Period ALWAYS = new Period("", "");

    /** From the parameters from and to, which may be dates too. */
    public static Period of(Parameters parameters) {
        return new Period(digits(parameters, "from"), digits(parameters, "to"));
    }

    private static String digits(Parameters parameters, String name) {
        return parameters
                .value(
                        name,
                        text -> Optional.of(text).filter(any -> text.matches("\\d+|\\d{4}-\\d\\d(-\\d\\d)?")),
                        "digits such as 2024 or 20240305101500, or a date such as 2024-03-05")
                .map(text -> Ascii.truncate(text.replace("-", ""), 14, ""))
                .orElse("");
    }

    public boolean contains(String timestamp) {
        return timestamp.compareTo(from) >= 0 && (timestamp.startsWith(to) || timestamp.compareTo(to) < 0);
    }
}

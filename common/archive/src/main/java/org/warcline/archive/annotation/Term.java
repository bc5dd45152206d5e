package org.warcline.archive.annotation;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** The Dublin Core terms that a curator can use. */
public enum Term {
    TITLE,
    SUBJECT,
    CREATOR,
    RIGHTS,
    DESCRIPTION,
    PUBLISHER,
    CONTRIBUTOR,
    DATE,
    LANGUAGE,
    COVERAGE,
    TYPE,
    IDENTIFIER,
    // From here on, relations.
    RELATION,
    IS_PART_OF,
    HAS_PART,
    REFERENCES,
    IS_REFERENCED_BY,
    REPLACES,
    IS_REPLACED_BY,
    IS_VERSION_OF,
    HAS_VERSION,
    IS_FORMAT_OF,
    HAS_FORMAT,
    REQUIRES,
    IS_REQUIRED_BY,
    CONFORMS_TO,
    SOURCE;

    public static final String NAMESPACE = "http://purl.org/dc/terms/";

    /** As Dublin Core spells it, such as {@code isPartOf}. */
    public String label() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
    }

    /** Whether its values are URIs, and not text. */
    public boolean isRelation() {
        return compareTo(RELATION) >= 0;
    }

    /** Reads a name in any case, with or without a prefix or blanks: {@code dc:title}, {@code Is Part Of}. */
    public static Optional<Term> named(String name) {
        String letters = Ascii.toLowerCase(name)
                .strip()
                .replaceFirst("^dc(terms|t)?[:._ ]", "")
                .replaceAll("[\\s_-]", "");
        return Arrays.stream(values())
                .filter(term -> Ascii.equalsIgnoreCase(term.label(), letters))
                .findAny();
    }

    public static String labels() {
        return Arrays.stream(values()).map(Term::label).collect(Collectors.joining(", "));
    }
}

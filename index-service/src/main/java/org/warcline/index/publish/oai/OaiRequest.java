package org.warcline.index.publish.oai;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A request whose arguments suit its verb, and have the syntax that the protocol gives them. */
record OaiRequest(Verb verb, Map<String, String> arguments) {
    static final String TOKEN = "resumptionToken";
    static final String PREFIX = "metadataPrefix";
    static final String IDENTIFIER = "identifier";

    private static final String NAME = "[\\w\\-.!~*'()]+";
    private static final String DATE = "\\d{4}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d:\\d\\dZ)?";
    private static final int LONGEST = 1000;

    /** Each with its required arguments, and after a bar its optional ones. */
    enum Verb {
        IDENTIFY("|"),
        LIST_METADATA_FORMATS("|identifier"),
        LIST_SETS("|resumptionToken"),
        GET_RECORD("identifier metadataPrefix|"),
        LIST_IDENTIFIERS("metadataPrefix|from until set resumptionToken"),
        LIST_RECORDS("metadataPrefix|from until set resumptionToken");

        private final String arguments;

        Verb(String arguments) {
            this.arguments = arguments;
        }

        String label() {
            return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());
        }

        private List<String> required() {
            return Splitter.on(' ').omitEmptyStrings().splitToList(arguments.substring(0, arguments.indexOf('|')));
        }

        private boolean takes(String name) {
            return Splitter.onPattern("[ |]")
                    .omitEmptyStrings()
                    .splitToList(arguments)
                    .contains(name);
        }
    }

    static OaiRequest parse(Map<String, List<String>> parameters) {
        Verb verb = Arrays.stream(Verb.values())
                .filter(one -> List.of(one.label()).equals(parameters.get("verb")))
                .findAny()
                .orElseThrow(() -> new OaiException(
                        OaiException.Code.BAD_VERB,
                        "Give one verb: "
                                + Arrays.stream(Verb.values()).map(Verb::label).collect(Collectors.joining(", "))
                                + "."));
        Map<String, String> arguments = new TreeMap<>();
        Maps.filterKeys(parameters, name -> !name.equals("verb")).forEach((name, values) -> {
            require(verb.takes(name), verb.label() + " has no argument \"" + Ascii.truncate(name, 50, "...") + "\".");
            require(values.size() == 1, "Give " + name + " only once.");
            require(isWellFormed(name, values.get(0)), "The value of " + name + " is not valid.");
            arguments.put(name, values.get(0));
        });
        if (arguments.containsKey(TOKEN)) {
            require(arguments.size() == 1, "A resumptionToken must be the only argument.");
        } else {
            verb.required()
                    .forEach(name ->
                            require(arguments.containsKey(name), verb.label() + " needs the argument " + name + "."));
        }
        String from = arguments.get("from");
        String until = arguments.get("until");
        require(
                from == null || until == null || (from.length() == until.length() && from.compareTo(until) <= 0),
                "from and until must both be days or both be seconds, and from must not be the later.");
        return new OaiRequest(verb, arguments);
    }

    private static boolean isWellFormed(String name, String value) {
        return !value.isEmpty()
                && value.length() <= LONGEST
                && switch (name) {
                    case PREFIX -> value.matches(NAME);
                    case "set" -> Splitter.on(':').splitToStream(value).allMatch(part -> part.matches(NAME));
                    case "from", "until" -> value.matches(DATE) && exists(value);
                    case IDENTIFIER -> isUri(value);
                    default -> true;
                };
    }

    private static boolean exists(String date) {
        try {
            return LocalDateTime.parse(date.length() == 10 ? date + "T00:00:00" : date.replace("Z", ""))
                            .getYear()
                    > 0;
        } catch (DateTimeParseException impossible) {
            return false;
        }
    }

    private static boolean isUri(String text) {
        try {
            return new URI(text).toString().equals(text);
        } catch (URISyntaxException invalid) {
            return false;
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new OaiException(OaiException.Code.BAD_ARGUMENT, otherwise);
        }
    }

    /** Empty if it was not given. */
    String argument(String name) {
        return arguments.getOrDefault(name, "");
    }
}

package org.warcline.index.curate.annotate;

import com.google.common.base.Splitter;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads annotations from a CSV file, as spreadsheets save one. */
final class AnnotationSheet {
    private static final Pattern SEPARATOR_HINT = Pattern.compile("(?i)^\"?sep=.\"?(?=[\r\n])");
    private static final int HEADER_WITHIN = 20;

    private AnnotationSheet() {}

    private record Line(long number, List<String> cells) {
        long knownNames() {
            return cells.stream()
                    .filter(cell -> AnnotationRequest.field(cell).isPresent())
                    .count();
        }
    }

    /** @param warn is told of each column that is left out */
    static List<AnnotationRequest> read(String name, String sheet, Consumer<String> warn)
            throws AnnotationRequest.InvalidException {
        String text = SEPARATOR_HINT.matcher(sheet).replaceFirst("");
        // The separator goes by the spreadsheet's country. The right one is that which makes the best header.
        char separator = ',';
        Line header = new Line(0, List.of());
        for (char candidate : ",;\t|".toCharArray()) {
            for (Line line : lines(text, candidate, HEADER_WITHIN, new ArrayList<>())) {
                if (line.knownNames() > header.knownNames()) {
                    separator = candidate;
                    header = line;
                }
            }
        }
        if (header.knownNames() == 0) {
            throw new AnnotationRequest.InvalidException(
                    name, "no row names the columns. Save it as CSV, with a first row such as url,title,subject");
        }
        List<Long> unclosedQuotes = new ArrayList<>();
        List<Line> lines = lines(text, separator, Integer.MAX_VALUE, unclosedQuotes);
        if (!unclosedQuotes.isEmpty()) {
            throw new AnnotationRequest.InvalidException(
                    name + ", line " + unclosedQuotes.get(0),
                    "a quotation mark is never closed. Close it, or write it twice");
        }
        List<AnnotationRequest> requests = new ArrayList<>();
        Set<String> ignored = new LinkedHashSet<>();
        for (Line line : lines) {
            if (line.number > header.number
                    && !line.cells.equals(header.cells)
                    && line.cells.stream()
                            .anyMatch(cell -> !AnnotationRequest.trimmed(cell).isEmpty())) {
                ListMultimap<String, String> fields = fields(name, header, line, ignored);
                if (!fields.isEmpty()) {
                    requests.add(toRequest(name + ", line " + line.number, fields));
                }
            }
        }
        for (String column : ignored) {
            warn.accept(
                    "%s, line %d: the column \"%s\" was left out, because it is no Dublin Core term that annotate knows. To keep it, give it a name such as description."
                            .formatted(name, header.number, column));
        }
        return requests;
    }

    private static List<Line> lines(String text, char separator, int most, List<Long> unclosedQuotes) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Line> lines = new ArrayList<>();
        long number = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (Iterator<CSVRecord> rows = parser.iterator();
                    lines.size() < most && rows.hasNext();
                    number = parser.getCurrentLineNumber() + 1) {
                lines.add(new Line(number, rows.next().toList()));
            }
        } catch (IOException | UncheckedIOException unclosed) {
            unclosedQuotes.add(number);
        }
        return lines;
    }

    /** The cells of a row by their fields. It adds the names of unknown columns that hold something to {@code ignored}. */
    private static ListMultimap<String, String> fields(String name, Line header, Line line, Set<String> ignored)
            throws AnnotationRequest.InvalidException {
        String where = name + ", line " + line.number;
        ListMultimap<String, String> fields = LinkedListMultimap.create();
        for (int column = 0; column < line.cells.size(); column++) {
            String cell = line.cells.get(column);
            if (AnnotationRequest.trimmed(cell).isEmpty()) {
                continue;
            }
            if (column >= header.cells.size()
                    || AnnotationRequest.trimmed(header.cells.get(column)).isEmpty()) {
                throw new AnnotationRequest.InvalidException(
                        where,
                        "\"%s\" is in a column without a name. Name the column, or quote a text that holds the separator"
                                .formatted(cell));
            }
            String field = AnnotationRequest.field(header.cells.get(column)).orElse(null);
            if (field == null) {
                ignored.add(AnnotationRequest.trimmed(header.cells.get(column)));
                continue;
            }
            fields.putAll(
                    field,
                    field.equals("url") ? List.of(cell) : Splitter.on("||").split(cell));
        }
        return fields;
    }

    private static AnnotationRequest toRequest(String where, ListMultimap<String, String> fields)
            throws AnnotationRequest.InvalidException {
        AnnotationRequest annotation = AnnotationRequest.of(where, fields);
        if (annotation.url() == null && annotation.submission() == null && annotation.collection() == null) {
            throw new AnnotationRequest.InvalidException(
                    where, "it does not say what it is about. Give it a url, a submission or a collection");
        }
        return annotation;
    }
}

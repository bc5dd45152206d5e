package org.warcline.index.curate.annotate;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.text.DecodedText;

/** The annotations in the body of one request, and the warnings that their sender should see. */
record AnnotationBatch(List<AnnotationRequest> requests, List<String> warnings) {
    private static final int MOST_DATE_WARNINGS = 10;

    /**
     * @param name the name of the CSV file that the body is; without one, the body may be JSON too
     * @param encoding that of a CSV file, or null to have it guessed
     */
    static AnnotationBatch read(@Nullable String name, @Nullable String encoding, byte[] body)
            throws AnnotationRequest.InvalidException {
        List<String> warnings = new ArrayList<>();
        List<AnnotationRequest> requests;
        if (name == null && AnnotationJson.isJson(body)) {
            requests = AnnotationJson.read(body);
        } else {
            String sheet = requireNonNullElse(name, "The request");
            requests = AnnotationSheet.read(sheet, decode(sheet, encoding, body, warnings), warnings::add);
        }
        List<String> dates = requests.stream()
                .flatMap(request -> request.dateWarnings().stream())
                .toList();
        dates.stream().limit(MOST_DATE_WARNINGS).forEach(warnings::add);
        if (dates.size() > MOST_DATE_WARNINGS) {
            warnings.add("In all, " + dates.size() + " dates are not ISO 8601.");
        }
        return new AnnotationBatch(requests, warnings);
    }

    private static String decode(String name, @Nullable String encoding, byte[] body, List<String> warnings)
            throws AnnotationRequest.InvalidException {
        try {
            DecodedText sheet = DecodedText.of(body, encoding);
            if (encoding == null && !sheet.isUnicode()) {
                warnings.add(
                        "%s is not Unicode, and was read as %s. If that is wrong, name its encoding with --encoding or the parameter encoding."
                                .formatted(name, sheet.charset()));
            }
            return sheet.text();
        } catch (DecodedText.EncodingException e) {
            throw new AnnotationRequest.InvalidException(
                    name,
                    "it " + e.getMessage()
                            + ". Save it as CSV in UTF-8, or name its encoding with the parameter encoding");
        }
    }
}

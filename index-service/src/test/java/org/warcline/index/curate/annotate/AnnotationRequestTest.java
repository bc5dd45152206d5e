package org.warcline.index.curate.annotate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotationRequestTest {
    private static List<AnnotationRequest> read(String json) throws Exception {
        return AnnotationBatch.read(null, null, json.getBytes(UTF_8)).requests();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE"})
    void jsonIsReadInAnyUnicodeEncoding(String charset) throws Exception {
        byte[] json =
                " [{\"dc:title\": \"Café\", \"subject\": [\"A\", \" \", null]}]".getBytes(Charset.forName(charset));
        assertThat(AnnotationBatch.read(null, null, json).requests())
                .extracting(request -> Map.copyOf(request.terms()))
                .containsExactly(Map.of("title", List.of("Café"), "subject", List.of("A")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2024-03-05", "2024/03/05", "2024.03.05", "20240305000000"})
    void aTimeMayHaveAnyFormThatBeginsWithTheYear(String at) throws Exception {
        assertThat(read("{\"url\": \"a.org\", \"at\": \"" + at + "\"}").get(0).at())
                .isEqualTo("2024-03-05T00:00:00Z");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"url": "a.org", "at": "05/03/2024"} | must be a time
        {"url": "a.org", "at": "2.02403E+13"} | format the column as text
        {"at": "2024"} | there is no url
        {"url": "a.org", "submission": "a.warc"} | both a url and a submission
        {"url": ["a.org", "b.org"]} | url is given twice
        {"isPartOf": "our series"} | must be a URI
        [{}, {"remarks": "x"}] | Annotation 2: "remarks" is no name
        {"title": {"en": "A"}} | must be a text
        {"title": | The request, line 1
        """)
    void aWrongRequestIsRefusedWithItsCause(String json, String message) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(AnnotationRequest.InvalidException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theDatesOfIso8601AreToldFromOthers() {
        assertThat(List.of(
                        "1998",
                        "1998-04",
                        "1998-04-23",
                        "19980423",
                        "1998-04-23T10:15",
                        "1998-04-23T10:15:00+02:00",
                        "1998/2004",
                        "1998-04/.."))
                .allMatch(IsoDates::isValid);
        assertThat(List.of(
                        "04/23/1998",
                        "23.04.1998",
                        "1998/04/23",
                        "1998-02-30",
                        "1998-13",
                        "98",
                        "35908",
                        "c. 1998",
                        "/"))
                .noneMatch(IsoDates::isValid);
    }
}

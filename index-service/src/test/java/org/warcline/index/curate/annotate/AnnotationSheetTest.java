package org.warcline.index.curate.annotate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnnotationSheetTest {
    private static AnnotationBatch read(String sheet) throws Exception {
        return AnnotationBatch.read("a.csv", null, sheet.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, ',', ''",
        "UTF-8, ;, '\ufeff'",
        "UTF-8, ;, 'sep=;\r\n'",
        "windows-1252, ;, 'Our list;;\r\n;;\r\n'",
        "UTF-16, '\t', ''"
    })
    void aSheetIsReadHoweverItsSpreadsheetSavedIt(String charset, String separator, String start) throws Exception {
        String sheet =
                start + "URL~dc:Title~Subject\r\nexample.org~\"Café, \"\"am\"\"\r\nKai\"~ Fish || Ships \r\n~~\r\n";
        assertThat(AnnotationBatch.read(
                                "a.csv", null, sheet.replace("~", separator).getBytes(Charset.forName(charset)))
                        .requests())
                .extracting(AnnotationRequest::url, AnnotationRequest::terms)
                .containsExactly(tuple(
                        "example.org",
                        Map.of("subject", List.of("Fish", "Ships"), "title", List.of("Café, \"am\"\nKai"))));
    }

    @Test
    void aGuessedEncodingIsReportedAndANamedOneIsNot() throws Exception {
        byte[] sheet = "url,title\r\nexample.org,Новости\r\n".getBytes(Charset.forName("windows-1251"));
        AnnotationBatch guessed = AnnotationBatch.read("a.csv", null, sheet);
        assertThat(guessed.requests().get(0).terms()).containsEntry("title", List.of("Новости"));
        assertThat(guessed.warnings()).singleElement().asString().contains("read as windows-1251", "--encoding");
        assertThat(AnnotationBatch.read("a.csv", "windows-1251", sheet))
                .isEqualTo(new AnnotationBatch(guessed.requests(), List.of()));
    }

    @Test
    void anUnknownColumnIsLeftOutWithOneWarning() throws Exception {
        AnnotationBatch batch = read("url,Remarks,title,Unused\na.org,check,A,\nb.org,done,B,\n,ask Ann,,\n");
        assertThat(batch.requests())
                .extracting(request -> Map.copyOf(request.terms()))
                .containsExactly(Map.of("title", List.of("A")), Map.of("title", List.of("B")));
        assertThat(batch.warnings())
                .singleElement()
                .asString()
                .startsWith("a.csv, line 1: the column \"Remarks\" was left out");
    }

    @Test
    void aDateThatIsNotIso8601IsKeptWithAWarning() throws Exception {
        AnnotationBatch batch = read("url,date\na.org,2024-03-05\nb.org,05/03/2024\n");
        assertThat(batch.requests().get(1).terms()).containsEntry("date", List.of("05/03/2024"));
        assertThat(batch.warnings())
                .singleElement()
                .asString()
                .startsWith("a.csv, line 3: the date \"05/03/2024\" is not ISO 8601");
    }

    @Test
    void aColumnOfWrongDatesGivesOnlyAFewWarnings() throws Exception {
        assertThat(read("url,date\n" + "a.org,May\n".repeat(50)).warnings())
                .hasSize(11)
                .endsWith("In all, 50 dates are not ISO 8601.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a.org,A | a.csv: no row names the columns
        url,title~a.org,"A~b.org,B | line 2: a quotation mark is never closed
        url,title~a.org,Ships, boats | line 2: "boats" is in a column without a name
        url,title~a.org,A~,B | line 3: it does not say what it is about
        adress,title~a.org,A | line 2: it does not say what it is about
        """)
    void aSheetThatCouldBeMisreadIsRefusedAtItsLine(String sheet, String message) {
        assertThatThrownBy(() -> read(sheet.replace('~', '\n')))
                .hasMessageContaining(message)
                .hasMessageEndingWith("Nothing was added.");
    }
}

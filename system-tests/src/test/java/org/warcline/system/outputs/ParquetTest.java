package org.warcline.system.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;

@Tag("slow")
class ParquetTest {
    private static final String GERMAN =
            "Hochwasser <a href=/karte>Karte</a> <a href=http://pilots.example/>Lotsen</a> <!--" + Octs.payload(1, 900)
                    + "-->";

    @TempDir
    Path folder;

    private List<String> ask(String tables, String query) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection duckdb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckdb.createStatement()) {
            statement.execute("SET autoinstall_known_extensions = false");
            try (ResultSet result =
                    statement.executeQuery(query.replace("'tables/", "'" + folder.resolve(tables) + "/"))) {
                while (result.next()) {
                    StringJoiner row = new StringJoiner(" ");
                    for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                        row.add(result.getString(column));
                    }
                    rows.add(row.toString());
                }
            }
        }
        return rows;
    }

    private static List<String> queriesOfTheManual() throws IOException {
        return Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Files.readString(Project.ROOT.resolve("docs/how-to/share/research-tables.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void duckDbAnswersTheQuestionsOfTheManual() throws IOException, SQLException {
        Shelf shelf = Server.shared().newCollection();
        Sites.ingest(
                shelf,
                Sites.page("http://www.hafen.example.co.uk:8080/a?b=c", "de", "Hafen", GERMAN),
                Sites.home("pilots.example", "Pilots"),
                Rec.response("http://pilots.example/old", "HTTP/1.1 301 Moved\r\nLocation: /new\r\n\r\n", ""));
        Sites.ingest(
                shelf, Sites.page("http://copy.example/", "de", "Hafen", GERMAN).at(400 * Sites.DAY));

        assertThat(shelf.run("export", "--format=parquet", "--to", folder.resolve("all"))
                        .ok()
                        .out())
                .contains("4 captures");

        List<String> queries = queriesOfTheManual();
        assertThat(queries).hasSize(3);
        assertThat(ask("all", queries.get(0)))
                .containsExactly("2024 pilots.example 2", "2024 www.hafen.example.co.uk 1", "2025 copy.example 1");
        assertThat(ask("all", queries.get(1)))
                .containsExactlyInAnyOrder("www.hafen.example.co.uk pilots.example 1", "copy.example pilots.example 1");
        assertThat(ask("all", queries.get(2))).hasSize(2).allMatch(row -> row.contains("Hochwasser"));
        assertThat(ask("all", "SELECT count(*) FROM 'tables/texts.parquet'")).containsExactly("2");
        assertThat(
                        ask(
                                "all",
                                "SELECT warc_record_type, content_mime_type, content_mime_detected, content_languages, typeof(warc_record_offset) FROM 'tables/captures.parquet' WHERE url_host_name = 'copy.example'"))
                .containsExactly("revisit text/html text/html deu BIGINT");
        assertThat(
                        ask(
                                "all",
                                "SELECT url_host_registered_domain, url_host_registry_suffix, url_port, url_path, url_query FROM 'tables/captures.parquet' WHERE url_host_tld = 'uk'"))
                .containsExactly("example.co.uk co.uk 8080 /a b=c");
        assertThat(
                        ask(
                                "all",
                                "SELECT fetch_status, fetch_redirect FROM 'tables/captures.parquet' WHERE subset = 'crawldiagnostics'"))
                .containsExactly("301 /new");

        shelf.run("block", "--url=*.example.co.uk", "--embargo=50 y", "--reason=Legal deposit")
                .ok();
        shelf.run("export", "--format=parquet", "--to", folder.resolve("rest")).ok();
        for (String table : List.of("captures", "links", "texts")) {
            assertThat(ask("rest", "SELECT * FROM 'tables/" + table + ".parquet'"))
                    .isNotEmpty()
                    .noneMatch(row -> row.contains("hafen."));
        }
        assertThat(ask("rest", "SELECT link_url FROM 'tables/links.parquet'")).contains("http://copy.example/karte");
    }

    @Test
    void aRevisitBySha256HasTheDigestOfItsOriginal() throws IOException, SQLException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(Octs.gzip(
                        Rec.response("http://example.org/", "Tides"),
                        Rec.revisit("http://example.org/", "identical-payload-digest", Rec.OK)
                                .with("WARC-Payload-Digest", "sha256:" + Octs.hex("SHA-256", "Tides"))
                                .at(60)))
                .ok();
        shelf.run("export", "--format=parquet", "--to", folder.resolve("all")).ok();

        assertThat(ask("all", "SELECT content_digest FROM 'tables/captures.parquet'"))
                .containsExactly(Octs.sha1("Tides"), Octs.sha1("Tides"));
    }
}

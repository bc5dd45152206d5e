package org.warcline.system.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.gdcc.xoai.serviceprovider.ServiceProvider;
import io.gdcc.xoai.serviceprovider.client.OAIClient;
import io.gdcc.xoai.serviceprovider.model.Context;
import io.gdcc.xoai.serviceprovider.parameters.ListRecordsParameters;
import io.gdcc.xoai.xmlio.XmlReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.marc4j.MarcXmlReader;
import org.marc4j.marc.ControlField;
import org.marc4j.marc.DataField;
import org.marc4j.marc.Record;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.TestClock;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class OaiTest {
    private static final String SETTINGS = """
oai: {name: The harbour archive, admin-email: archive@library.example}
access.clients:
  keeper: {token: admin-token, grants: ['admin:*']}
  room-pywb: {token: room-token, point: room}
access.points.room: {grants: ['reader:*']}
""";
    private static final String DC = "verb=ListRecords&metadataPrefix=oai_dc";

    @TempDir
    Path data;

    private final TestClock clock = new TestClock();
    private Deployment deployment;
    private Shelf shelf;

    /** XOAI takes the first piece of a text for all of it, and the JDK's parser gives pieces unless it is told not to. */
    @BeforeEach
    void makeXoaiReadWholeTexts() throws ReflectiveOperationException {
        Field factory = XmlReader.class.getDeclaredField("XML_INPUT_FACTORY");
        factory.setAccessible(true);
        ((XMLInputFactory) ((ThreadLocal<?>) factory.get(null)).get()).setProperty(XMLInputFactory.IS_COALESCING, true);
    }

    @BeforeEach
    void start() throws IOException {
        deployment = new Deployment(data);
        shelf = deployment.start(SETTINGS, clock).collection("coast");
    }

    @AfterEach
    void stop() {
        deployment.close();
    }

    private Run run(Object... arguments) {
        return shelf.run(ObjectArrays.concat(arguments, "--token=admin-token")).ok();
    }

    private OaiReply ask(String query) throws IOException {
        return OaiReply.of(Http.get(deployment.url() + "/oai?" + query));
    }

    private OaiReply ask(String query, String token) throws IOException {
        return OaiReply.of(Http.get(deployment.url() + "/oai?" + query, "Authorization", "Bearer " + token));
    }

    /** A time after all that has happened, and before all that will. */
    private static Instant nextSecond() {
        Instant next = Instant.now().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
        Wait.until("the next second has begun", () -> !Instant.now().isBefore(next));
        return next;
    }

    /** The catalogue is made anew from the archive, as on a replica that has just been added. */
    private void restartWithoutCatalogue() throws IOException {
        deployment.close();
        try (Stream<Path> folders = Files.find(
                data.resolve("work"),
                3,
                (path, attributes) -> path.getFileName().toString().startsWith("catalog-"))) {
            MoreFiles.deleteRecursively(
                    Iterables.getOnlyElement(folders.toList()), RecursiveDeleteOption.ALLOW_INSECURE);
        }
        deployment.start(SETTINGS, clock);
    }

    @Test
    void xoaiTakesAFullAndAnIncrementalHarvestAndATokenWorksOnANewReplica() throws Exception {
        run("collections", "--public", "--title=The coast");
        Sites.ingest(
                shelf,
                IntStream.range(0, 130)
                        .mapToObj(i -> Sites.home("site" + i + ".example", "Site " + i))
                        .toArray(Rec[]::new));
        ServiceProvider harvester = new ServiceProvider(new Context()
                .withOAIClient(OAIClient.newBuilder()
                        .withBaseUrl(deployment.url() + "/oai")
                        .build())
                .withMetadataTransformer("oai_dc", Context.KnownTransformer.OAI_DC));

        assertThat(harvester.identify().getRepositoryName()).isEqualTo("The harbour archive");
        assertThat(harvester.listSets())
                .toIterable()
                .extracting(set -> set.getSpec() + " " + set.getName())
                .containsExactly("coast The coast");
        assertThat(harvester.listRecords(ListRecordsParameters.request().withMetadataPrefix("oai_dc")))
                .toIterable()
                .extracting(record -> record.getHeader().getIdentifier())
                .hasSize(131)
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("urn:uuid:[0-9a-f-]{36}"));

        OaiReply first = ask(DC);
        String resume = "verb=ListRecords&resumptionToken="
                + first.texts("resumptionToken").get(0);
        OaiReply second = ask(resume);
        restartWithoutCatalogue();
        assertThat(ask(resume).texts("record")).hasSize(31).isEqualTo(second.texts("record"));
        assertThat(second.xml().select("resumptionToken").text()).isEmpty();

        Instant since = nextSecond();
        Sites.ingest(
                shelf,
                Sites.home("new.example", "New"),
                Sites.home("site7.example", "Site seven").at(Sites.DAY));
        run("block", "--url=*.site8.example", "--reason=A complaint");
        assertThat(harvester.listRecords(ListRecordsParameters.request()
                        .withMetadataPrefix("oai_dc")
                        .withFrom(since)))
                .toIterable()
                .extracting(record -> record.getHeader().isDeleted())
                .containsExactlyInAnyOrder(false, false, false, true);
        assertThat(ask(DC + "&from=" + since).titles()).containsExactlyInAnyOrder("The coast", "New", "Site seven");
        assertThat(ask("verb=ListIdentifiers&metadataPrefix=marc21&until=" + since.minusSeconds(1))
                        .texts("datestamp"))
                .hasSize(100)
                .allMatch(stamp -> Instant.parse(stamp).isBefore(since));
    }

    @Test
    void aRecordDescribesASiteInDublinCoreAndInMarc() throws IOException {
        run("collections", "--public", "--title=The coast", "--licence=https://example.org/licence");
        Sites.ingest(
                shelf,
                Sites.page("http://port.example/", "zh", "上海港 &amp; &lt;潮汐&gt;", "港口"),
                Sites.home("tides.example", "The tides"),
                Sites.page("http://tides.example/about", "en", "About", "Us"),
                Sites.page("http://tides.example/other", "en", "Other", "More"),
                Rec.response("http://cdn.example/", "HTTP/1.1 404 Not Found\r\n\r\n", "No"));
        Sites.ingest(shelf, Sites.home("tides.example", "The tides").at(400 * Sites.DAY));
        run("annotate", "--creator=The library");
        run(
                "annotate",
                "--url=tides.example/about",
                "--title=Who keeps the tables",
                "--subject=Tides",
                "--creator=The pilots",
                "--rights=In copyright",
                "--term=description=A page");

        OaiReply all = ask(DC);
        assertThat(all.titles())
                .containsExactlyInAnyOrder("The coast", "上海港 & <潮汐>", "The tides", "Who keeps the tables");
        OaiReply tides = ask("verb=GetRecord&metadataPrefix=oai_dc&identifier=" + all.idOf("The tides"));
        assertThat(tides.texts("dc|date, dc|creator, dc|language, dc|source, dc|rights"))
                .containsExactlyInAnyOrder(
                        "2024-03-05/2025-04-09",
                        "The library",
                        "en",
                        "http://tides.example/",
                        "https://example.org/licence");
        assertThat(Http.get(tides.texts("dc|identifier").get(0)).body()).contains("2025-04-09");
        assertThat(ask("verb=ListRecords&metadataPrefix=marc21").texts("leader"))
                .hasSize(4);

        Path file = data.resolve("sites.xml");
        assertThat(run("export", "--format=marcxml", "--to", file).out()).contains("4 catalogue records");
        OaiReply.validate(Files.readString(file));
        Map<String, Record> records = new HashMap<>();
        for (MarcXmlReader reader = new MarcXmlReader(new ByteArrayInputStream(Files.readAllBytes(file)));
                reader.hasNext(); ) {
            Record record = reader.next();
            records.put(
                    ((DataField) record.getVariableField("245"))
                            .getSubfield('a')
                            .getData(),
                    record);
        }
        Record chinese = records.get("上海港 & <潮汐>");
        assertThat(chinese.getLeader().toString()).hasSize(24).startsWith("00000nai a");
        assertThat(((ControlField) chinese.getVariableField("008")).getData())
                .hasSize(40)
                .matches(".{21}w.o.{10}2chi.d");
        assertThat(chinese.getControlFields())
                .filteredOn(field -> field.getTag().equals("006"))
                .extracting(field -> field.getData().length())
                .containsExactly(18);
        assertThat(records.get("The tides").toString())
                .contains("245 04$aThe tides", "520 8 $aCaptured from 2024-03-05 to 2025-04-09.");
        assertThat(records.get("Who keeps the tables").toString())
                .contains(
                        "520   $aA page",
                        "540   $aIn copyright",
                        "653   $aTides",
                        "720   $aThe pilots",
                        "856 40$u" + deployment.url(),
                        "856 41$uhttp://tides.example/about");
        assertThat(run("export", "--to", data.resolve("late.xml"), "--from=2025")
                        .out())
                .contains("1 catalogue record");
    }

    @Test
    void onlyWhatACallerCouldSeeBecomesADeletedRecord() throws IOException {
        Sites.ingest(shelf, Sites.home("private.example", "Never public"));
        run("block", "--url=*.private.example", "--reason=A complaint");
        run("block", "--url=*.never.example", "--reason=A complaint");
        run("block", "--url=*.young.example", "--embargo=50 y", "--except=room", "--reason=Legal deposit");
        run("collections", "--public");
        Sites.ingest(
                shelf,
                Sites.home("never.example", "Never").at(-Sites.DAY),
                Sites.home("young.example", "Young").at(Sites.DAY),
                Sites.home("sued.example", "Sued"),
                Sites.home("erased.example", "Erased"));
        String mistake = Sites.ingest(shelf, Sites.home("mistake.example", "Mistake"));

        OaiReply before = ask(DC);
        assertThat(before.titles()).containsExactlyInAnyOrder("coast", "Sued", "Erased", "Mistake");
        assertThat(before.texts("dc|date")).containsOnly("2024-03-05");
        assertThat(before.deleted()).isEmpty();
        OaiReply inRoom = ask(DC, "room-token");
        assertThat(inRoom.deleted()).hasSize(1);
        assertThat(ask("verb=GetRecord&metadataPrefix=oai_dc&identifier=" + inRoom.idOf("Young"))
                        .error())
                .isEqualTo("idDoesNotExist");

        run(
                "block",
                "--url=*.sued.example",
                "--expires",
                clock.instant().plus(Duration.ofDays(30)),
                "--reason=An injunction");
        run("erase", "--url=*.erased.example", "--reason=A court order", "--yes");
        run("withdraw", mistake, "--reason=A test crawl", "--yes");
        for (int replica = 0; replica < 2; replica++) {
            OaiReply after = ask(DC);
            assertThat(after.titles()).containsExactly("coast");
            assertThat(after.deleted())
                    .containsExactlyInAnyOrder(before.idOf("Sued"), before.idOf("Erased"), before.idOf("Mistake"));
            assertThat(after.text()).doesNotContain(".example");
            if (replica == 0) {
                restartWithoutCatalogue();
            }
        }
        assertThat(shelf.filesWith("erased.example")).noneMatch(path -> path.contains("oai"));
        assertThat(ask("verb=ListMetadataFormats&identifier=" + before.idOf("Sued"))
                        .error())
                .isEqualTo("noMetadataFormats");

        String later = DC + "&from=" + clock.instant().plus(Duration.ofDays(1)).truncatedTo(ChronoUnit.SECONDS);
        assertThat(ask(later).error()).isEqualTo("noRecordsMatch");
        clock.advance(Duration.ofDays(31));
        assertThat(ask(later).titles()).containsExactlyInAnyOrder("coast", "Sued");
        clock.advance(Duration.ofDays(50 * 366));
        assertThat(ask(DC + "&from=2074-03-06&until=2074-03-06").titles()).containsExactlyInAnyOrder("coast", "Young");
    }

    @Test
    void eachMistakeHasItsCodeAndPrivateCollectionsStayOut() throws IOException {
        assertThat(ask("verb=ListSets", "admin-token").error()).isEqualTo("noSetHierarchy");
        run("collections", "--public");
        Sites.ingest(shelf.server().collection("secret"), Sites.home("secret.example", "Secret"));
        String secret = ask(DC, "admin-token").idOf("Secret");

        assertThat(ask("verb=ListSets").texts("setSpec")).containsExactly("coast");
        assertThat(ask("verb=ListMetadataFormats").texts("metadataPrefix")).containsExactly("oai_dc", "marc21");
        assertThat(OaiReply.of(Http.send(
                                "POST",
                                deployment.url() + "/oai",
                                "verb=Identify",
                                "Content-Type",
                                "application/x-www-form-urlencoded"))
                        .texts("adminEmail"))
                .containsExactly("archive@library.example");
        for (String row : """
    badVerb -
    badVerb verb=identify
    badVerb verb=Identify&verb=Identify
    badArgument verb=Identify&set=coast
    badArgument verb=Identify&%3Cb%3E%01=1
    badArgument verb=ListRecords
    badArgument DC&metadataPrefix=oai_dc
    badArgument DC&from=2024-13-45
    badArgument DC&from=2024
    badArgument DC&from=2024-01-01&until=2030-01-01T00:00:00Z
    badArgument DC&from=2025-01-01&until=2024-01-01
    badArgument DC&resumptionToken=a
    badArgument verb=GetRecord&metadataPrefix=oai_dc&identifier=a%22%20b
    badResumptionToken verb=ListRecords&resumptionToken=abcd
    badResumptionToken verb=ListSets&resumptionToken=abcd
    cannotDisseminateFormat verb=ListRecords&metadataPrefix=mods
    idDoesNotExist verb=ListMetadataFormats&identifier=oai:example.org:1
    idDoesNotExist verb=GetRecord&metadataPrefix=marc21&identifier=SECRET
    noRecordsMatch DC&set=secret
    noRecordsMatch DC&until=2001-01-01
    """.lines().toList()) {
            String[] codeAndQuery = row.split(" ");
            assertThat(ask(codeAndQuery[1].replace("DC", DC).replace("SECRET", secret))
                            .error())
                    .as(row)
                    .isEqualTo(codeAndQuery[0]);
        }
    }
}

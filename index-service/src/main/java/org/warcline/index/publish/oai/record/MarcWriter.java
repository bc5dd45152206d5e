package org.warcline.index.publish.oai.record;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import org.warcline.archive.xml.XmlWriter;
import org.warcline.index.publish.languages.LanguageCodes;
import org.warcline.warc.record.WarcDate;

/** Writes a catalogue record as MARC 21 in MARCXML, as an integrating resource: one that is updated in place. */
public final class MarcWriter {
    public static final String NAMESPACE = "http://www.loc.gov/MARC21/slim";
    public static final String SCHEMA = "http://www.loc.gov/standards/marcxml/schema/MARC21slim.xsd";

    /** New, language material, an integrating resource, in Unicode, at the abbreviated level, and not by ISBD's rules. */
    private static final String LEADER = "00000nai a22000003  4500";

    /** A computer file that is a text online. */
    private static final String ADDITIONAL_CHARACTERISTICS = "m     o  d        ";

    /** An electronic resource with remote access. */
    private static final String PHYSICAL_DESCRIPTION = "cr |||||||||||";

    /** Library systems keep a record as ISO 2709, in which a field has at most 9,999 bytes. */
    private static final int LONGEST_TEXT = 2400;

    private static final Pattern ENGLISH_ARTICLE = Pattern.compile("(?i)(?:the|an?) (?=\\S)");

    private final CatalogRecord record;
    private final XmlWriter xml;

    private MarcWriter(CatalogRecord record, XmlWriter xml) {
        this.record = record;
        this.xml = xml;
    }

    public static void write(CatalogRecord record, XmlWriter xml) throws IOException {
        xml.start(
                        "record",
                        "xmlns",
                        NAMESPACE,
                        "xmlns:xsi",
                        XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI,
                        "xsi:schemaLocation",
                        NAMESPACE + " " + SCHEMA)
                .newLine();
        MarcWriter writer = new MarcWriter(record, xml);
        writer.controlFields();
        writer.dataFields();
        xml.end();
    }

    private void controlFields() throws IOException {
        String changed = WarcDate.timestamp(record.changed());
        xml.element("leader", LEADER).newLine();
        control("001", record.id());
        control("005", changed + ".0");
        control("006", ADDITIONAL_CHARACTERISTICS);
        control("007", PHYSICAL_DESCRIPTION);
        control(
                "008",
                String.join(
                        "",
                        changed.substring(2, 8), // 00-05: entered on file
                        "uuuuuuuuu", // 06-14: when the site began and ended is unknown, since a capture does not tell
                        "xx ", // 15-17: no known place
                        "uu ", // 18-20: unknown frequency and regularity
                        "w o", // 21-23: an updating web site, online
                        "    ", // 24-27: no particular nature
                        "||   |", // 28-33: not coded
                        "2", // 34: an integrated entry
                        language(), // 35-37
                        " d")); // 38-39: not modified, and catalogued by no national agency
    }

    private String language() {
        return record.values("language").stream()
                .flatMap(tag -> LanguageCodes.marc(tag).stream())
                .findFirst()
                .orElse("und");
    }

    private void dataFields() throws IOException {
        String title = record.values("title").get(0);
        Matcher article = ENGLISH_ARTICLE.matcher(title);
        field("245", "0" + (language().equals("eng") && article.lookingAt() ? article.end() : 0), "a", title);
        each("publisher", "264", " 1", "b");
        field("336", "  ", "a", "text", "b", "txt", "2", "rdacontent");
        field("337", "  ", "a", "computer", "b", "c", "2", "rdamedia");
        field("338", "  ", "a", "online resource", "b", "cr", "2", "rdacarrier");
        each("description", "520", "  ", "a");
        if (record.period() != null) {
            field("520", "8 ", "a", record.period().inWords());
        }
        each("rights", "540", "  ", "a");
        each("license", "540", "  ", "a");
        for (String language : record.values("language")) {
            if (LanguageCodes.marc(language).isEmpty()) {
                field("546", "  ", "a", language);
            }
        }
        each("subject", "653", "  ", "a");
        for (String creator : record.values("creator")) {
            field("720", "  ", "a", creator, "e", "creator");
        }
        for (String contributor : record.values("contributor")) {
            field("720", "  ", "a", contributor, "e", "contributor");
        }
        field(
                "856",
                "40",
                "u",
                record.archiveUrl(),
                "z",
                record.originalUrl() == null ? "Archived collection" : "Archived site");
        if (record.originalUrl() != null) {
            field("856", "41", "u", record.originalUrl(), "z", "Live site");
        }
    }

    private void control(String tag, String value) throws IOException {
        xml.start("controlfield", "tag", tag).text(value).end().newLine();
    }

    private void each(String term, String tag, String indicators, String code) throws IOException {
        for (String value : record.values(term)) {
            field(tag, indicators, code, value);
        }
    }

    /** @param subfields codes and values in turn */
    private void field(String tag, String indicators, String... subfields) throws IOException {
        xml.start("datafield", "tag", tag, "ind1", indicators.charAt(0), "ind2", indicators.charAt(1));
        for (int i = 0; i < subfields.length; i += 2) {
            xml.start("subfield", "code", subfields[i])
                    .text(subfields[i].equals("u") ? subfields[i + 1] : fitted(subfields[i + 1]))
                    .end();
        }
        xml.end().newLine();
    }

    private static String fitted(String text) {
        String line = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
        return line.codePointCount(0, line.length()) <= LONGEST_TEXT
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_TEXT)) + "...";
    }
}

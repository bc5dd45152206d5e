package org.warcline.ingest.kafka.submissions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.ingest.submission.OfferedFile;

class SubmissionMessageTest {
    private static List<SubmissionMessage> parse(String json) throws SubmissionMessage.UnreadableException {
        return SubmissionMessage.parse(bytes(json.replace('`', '"')));
    }

    @Test
    void theSignatureOfAUrlStaysOutOfTheReceipt() throws Exception {
        OfferedFile offered = parse("{`url`:`https://example.org/a%20b.warc?signature=secret`,`derive`:false}")
                .get(0)
                .offeredFile();
        assertThat(offered.name()).isEqualTo("a b.warc");
        assertThat(offered.source()).startsWith("https://example.org/a").doesNotContain("secret");
        assertThat(offered.derive()).isFalse();
    }

    @Test
    void aBucketsNotificationNamesOnlyFinishedArchivesThatWereCreated() throws Exception {
        String record = "{`eventName`:`s3:Object%s`,`s3`:{`bucket`:{`name`:`b`},`object`:{`key`:`%s`}}}";
        String records = String.join(
                ",",
                record.formatted("Created:Put", "x%2Fa+b%2Bc.warc.gz"),
                record.formatted("Created:Put", "crawl.log"),
                record.formatted("Created:Put", "a.warc.gz.open"),
                record.formatted("Removed:Delete", "old.warc.gz"));
        assertThat(parse("{`Records`:[" + records + "]}"))
                .extracting(SubmissionMessage::location)
                .containsExactly("s3://b/x/a b+c.warc.gz");
        assertThat(parse("{`Event`:`s3:TestEvent`}")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "not JSON | it is no JSON",
                "{`colour`:`red`} | it names no file",
                "{`path`:[`a`]} | path must be a short text",
                "{`path`:`a`,`checksum`:`12`} | checksum must be",
                "{`path`:`a`,`collection`:`../x`} | is no collection name",
                "{`Records`:[{}]} | names no bucket and key"
            })
    void anUnreadableMessageSaysWhatIsWrong(String json, String reason) {
        assertThatThrownBy(() -> parse(json))
                .isInstanceOf(SubmissionMessage.UnreadableException.class)
                .hasMessageContaining(reason);
    }
}

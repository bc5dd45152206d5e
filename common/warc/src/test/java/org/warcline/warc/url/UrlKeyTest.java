package org.warcline.warc.url;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.WarcRecord;

class UrlKeyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://www.example.org | org,example)/
            example.org/a | org,example)/a
            http://me:secret@WWW7.Example.org:80/X/Y/?z=2&y=1#end | org,example)/x/y?y=1&z=2
            https://example.org:80/ | org,example:80)/
            http://www.www.example.org/ | org,example,www)/
            http://http://example.org/ | org,example)/
            http://example.org./x//y/./z/../w | org,example)/x/y/w
            http://example.org/../x | org,example)/../x
            http://example.org/x y/%7Eme/%2542 | org,example)/x%20y/~me/b
            http://example.org/50% | org,example)/50%25
            http://example.org/%E9 | org,example)/%e9
            http://example.org/thé?q=%C3%89 | org,example)/th%c3%a9?q=%c3%89
            http://bücher.example.org/ | org,example,xn--bcher-kva)/
            http://example.org/? | org,example)/
            http://example.org/?y&x=&x&x=1&x-y=1 | org,example)/?x&x=&x=1&x-y=1&y
            http://example.org/?y=1%26x%3D2 | org,example)/?x=2&y=1
            http://example.org/?JSESSIONID=00112233445566778899aabbccddeeff&x=1 | org,example)/?x=1
            http://example.org/?x=1&sid=00112233445566778899aabbccddeeff | org,example)/?&x=1
            http://example.org/(S(abcdefghijklmnopqrstuvwx))/x.aspx | org,example)/x.aspx
            http://3221225985/ | 1,2,0,192)/
            http://0300.0.02.01/ | 1,2,0,192)/
            http://[2001:db8::2]:81/ | 2001:db8::2:81)/
            http://example.org:none/a b | http://example.org:none/a%20b
            dns:www.example.org | dns:www.example.org
            file:///Var/x | file:/var/x
            """)
    void equalsPywbs(String url, String key) {
        assertThat(UrlKey.of(url)).isEqualTo(key);
    }

    @Test
    void aPrefixKeepsItsLastSlash() {
        assertThat(UrlKey.prefix("http://example.org/docs/")).isEqualTo("org,example)/docs/");
    }

    @Property(seed = "1", tries = 2000)
    void anyTextGivesAKeyThatFitsOneField(@ForAll("urls") String url) {
        assertThat(UrlKey.of(url)).matches("[!-~]+");
    }

    @Provide
    Arbitrary<String> urls() {
        return Arbitraries.of(
                        "http:",
                        "//",
                        "/",
                        ":",
                        "@",
                        "[",
                        "]",
                        "%",
                        "%2",
                        "%00",
                        ".",
                        "..",
                        "?",
                        "#",
                        "&",
                        " ",
                        "\n",
                        "\u0001",
                        "é",
                        "0",
                        "99999999999",
                        "a")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            application/x-www-form-urlencoded | z=A+b&y=%zz | __wb_method=POST&z=A b&y=%zz
            application/x-www-form-urlencoded | ÿ | __wb_method=POST&__wb_post_data=/w==
            application/json | {"k":[1,2.0],"o":{"k":"x y"},"n":null} | __wb_method=POST&k=1&k.2_=2&k.3_=x+y&n=null
            application/json | {broken | __wb_method=POST
            text/plain | hi | __wb_method=POST&__wb_post_data=aGk=
            multipart/form-data | hi | __wb_method=POST&__wb_post_data=aGk=
            multipart/form-data; boundary=B | --B~Content-Disposition: form-data; name="k"~~v w~--B-- | __wb_method=POST&k=v+w
            """)
    void foldsARequestBodyIntoAQuery(String type, String body, String query) throws IOException {
        Rec request =
                Rec.request("POST", "http://example.org/", "Content-Type: " + type + "\r\n", body.replace("~", "\r\n"));

        assertThat(RequestQuery.of("POST", Payload.of(WarcRecord.parse(Bytes.of(Octs.bytes(request.text()))))))
                .isEqualTo(query);
    }

    @Test
    void aLongNameOverALongArrayGivesAShortQuery() throws IOException {
        String body = "{\"" + "n".repeat(10_000) + "\":[" + "0,".repeat(400_000) + "0]}";
        Rec request = Rec.request("POST", "http://example.org/", "Content-Type: application/json\r\n", body);

        assertThat(Found.factsOf(request).method()).isEqualTo("POST");
    }
}

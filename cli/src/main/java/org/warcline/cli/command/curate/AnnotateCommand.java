package org.warcline.cli.command.curate;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.AnnotateResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.json.Json;
import org.warcline.cli.connection.EncodingOption;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.platform.text.DecodedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "annotate",
        description =
                "Appends Dublin Core to a capture, to a submission, or with neither named to the collection. Nothing is overwritten.")
public final class AnnotateCommand implements Callable<Integer> {
    @Option(names = "--url", paramLabel = "URL", description = "Annotate a capture of this URL.")
    List<String> url = new ArrayList<>();

    @Option(
            names = "--at",
            paramLabel = "T",
            description = "Take the capture nearest to this UTC time (default: the latest).")
    List<String> at = new ArrayList<>();

    @Option(names = "--submission", paramLabel = "NAME", description = "Annotate the submission with this name or ID.")
    List<String> submission = new ArrayList<>();

    @Option(names = "--title", paramLabel = "TEXT", description = "A title. This and the next five can be repeated.")
    List<String> title = new ArrayList<>();

    @Option(names = "--subject", paramLabel = "TEXT", description = "A topic.")
    List<String> subject = new ArrayList<>();

    @Option(names = "--creator", paramLabel = "TEXT", description = "Who made it.")
    List<String> creator = new ArrayList<>();

    @Option(names = "--rights", paramLabel = "TEXT", description = "A statement of rights.")
    List<String> rights = new ArrayList<>();

    @Option(
            names = "--relation",
            paramLabel = "[TERM=]URI",
            description = "Something related, such as isPartOf=https://example.org/series.")
    List<String> relations = new ArrayList<>();

    @Option(
            names = "--term",
            paramLabel = "TERM=TEXT",
            description = "Any other Dublin Core term, such as description or date.")
    List<String> terms = new ArrayList<>();

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Take one annotation from each row of a sheet, with columns named as above.")
    @Nullable
    Path csv;

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--list", description = "Print the collection's annotations.")
    boolean list;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private static final Pattern NAMED = Pattern.compile("(?s)((?:dc(?:terms)?:)?[A-Za-z-]+)=(.*)");

    private final TargetOptions target;
    private final Terminal terminal;

    public AnnotateCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        ListMultimap<String, String> fields = fields();
        if (Stream.of(list, csv != null, !fields.isEmpty())
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new UsageException("Give either terms such as --title, or --csv, or --list.");
        }
        encoding.requireFile("--csv", csv);
        if (list) {
            List<Annotation> all = target.isRemote()
                    ? target.remote().collection(target.collection()).annotations()
                    : new Annotations(target.storedCollection(target.collection())).all();
            if (json) {
                terminal.json(all);
            } else {
                print(all);
            }
            return ExitCode.DONE;
        }
        byte[] body = csv == null ? Json.compact(fields.asMap()) : sheet(csv);
        try (PipelineConnection connection = target.connectToRead()) {
            report(connection
                    .client()
                    .collection(target.collection())
                    .annotate(csv == null ? null : csv.toString(), body));
        }
        return ExitCode.DONE;
    }

    /** The sheet is sent as UTF-8, which a server of any release reads. */
    private byte[] sheet(Path file) {
        DecodedText sheet = encoding.read(file);
        if (!encoding.isGiven() && !sheet.isUnicode()) {
            terminal.problem(
                    "%s is not Unicode, and was read as %s. If that is wrong, name its encoding with --encoding."
                            .formatted(file, sheet.charset()));
        }
        return DecodedText.markedUtf8(sheet.text());
    }

    private ListMultimap<String, String> fields() {
        ListMultimap<String, String> fields = LinkedListMultimap.create();
        Map.of(
                        "url",
                        url,
                        "at",
                        at,
                        "submission",
                        submission,
                        "title",
                        title,
                        "subject",
                        subject,
                        "creator",
                        creator,
                        "rights",
                        rights)
                .forEach(fields::putAll);
        for (String relation : relations) {
            Matcher named = NAMED.matcher(relation);
            fields.put(named.matches() ? named.group(1) : "relation", named.matches() ? named.group(2) : relation);
        }
        for (String term : terms) {
            Matcher named = NAMED.matcher(term);
            if (!named.matches()) {
                throw new UsageException("--term needs the form TERM=TEXT, such as date=1998.");
            }
            fields.put(named.group(1), named.group(2));
        }
        return fields;
    }

    private void report(AnnotateResult result) throws IOException {
        if (result.warnings() != null) {
            result.warnings().forEach(terminal::problem);
        }
        if (json) {
            terminal.json(result);
            return;
        }
        print(csv == null ? result.added() : List.of());
        terminal.line("Added " + HumanFormat.count(result.added().size(), "annotation")
                + (result.known() == 0
                        ? "."
                        : "; the collection had " + HumanFormat.number(result.known()) + " already."));
    }

    private void print(List<Annotation> annotations) throws IOException {
        for (Annotation annotation : annotations) {
            About about = annotation.about();
            terminal.line(
                    about.url() != null
                            ? about.url() + " at " + about.timestamp()
                            : about.submission() != null
                                    ? "The submission " + about.submission().substring(0, 12)
                                    : "The collection");
            for (Map.Entry<String, List<String>> term : annotation.terms().entrySet()) {
                for (String value : term.getValue()) {
                    terminal.line("  " + term.getKey() + ": " + value);
                }
            }
        }
    }
}

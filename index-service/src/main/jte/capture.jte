@import java.util.Map
@import org.warcline.events.event.DerivedRecord
@import org.warcline.index.cdx.capture.DerivedRecordReader
@import org.warcline.index.cdx.capture.Memento
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.index.console.reader.CapturePage
@import org.warcline.api.text.HumanFormat
@import org.warcline.platform.rights.Rights
@param CapturePage page
@param boolean blocked
!{var record = page.line().record();}
!{var about = page.description();}
!{var title = about.path("title").asText(record.url());}
@template.layout(title = title, collection = record.collection(), body = @`
  <h1>${TemplateFormat.brief(title)}</h1>
  <p class="url">
    @if(record.url().length() > TemplateFormat.LONGEST_LINKED_URL)
      ${TemplateFormat.brief(record.url())}
    @else
      <a href="${TemplateFormat.timelineOf(record.collection(), new Memento(record, 1).url())}">${TemplateFormat.brief(record.url())}</a>
    @endif
    at ${TemplateFormat.time(page.line().capture().timestamp())} UTC
  </p>
  @if(blocked)<article class="bad">You are looking past the blocks of this collection. That is in the audit trail.</article>@endif
  <article id="verdict" class="${page.obstacles().isEmpty() ? "good" : "bad"}">
    @if(page.obstacles().isEmpty())
      <strong>This capture replays.</strong> <a href="${page.memento().viewPath(blocked)}">View it</a>, or
      <a href="${blocked ? page.memento().pathPastBlocks() : page.memento().path()}">open it as it was crawled</a>.
    @else
      <strong>This capture does not replay.</strong>
    @endif
    @if(page.obstacles().size() + page.caveats().size() > 0)
      <ul>
        @for(String obstacle : page.obstacles())<li>${obstacle}</li>@endfor
        @for(String caveat : page.caveats())<li>${caveat}</li>@endfor
      </ul>
    @endif
  </article>

  <h2>Where it is</h2>
  <dl>
    <dt>Index line</dt><dd><code>${page.line().text().length() > 3000 ? TemplateFormat.brief(page.line().text()) : page.line().text()}</code></dd>
    <dt>Record</dt>
    <dd>${record.isOurRevisit() ? "A revisit that deduplication made" : record.refersTo() != null ? "A revisit that the crawler wrote" : "A full " + record.type() + " record"},
      ${HumanFormat.size(record.length())} at offset ${record.offset()} of @if(page.offersFile())<a href="/files/${record.collection()}/${record.file()}">${record.file()}</a>@else${record.file()}@endif</dd>
    @if(page.original() != null)
      !{var original = page.original().record();}
      <dt>Original</dt>
      <dd><a href="${TemplateFormat.capture(original)}">${TemplateFormat.brief(original.url())} at ${TemplateFormat.time(original.capture().timestamp())}</a>, at offset ${original.offset()} of ${original.file()}</dd>
    @endif
    <dt>Submitted in</dt><dd><a href="${Visitor.current().pageOf(record.collection(), record.submission())}">${page.submission().name()}</a>, as record ${record.ordinal()}</dd>
    <dt>Cite</dt><dd><a href="/id/${record.collection()}/${record.submission()}/${record.ordinal()}">Its landing page</a></dd>
  </dl>

  <h2>Format and conversions</h2>
  @if(page.derived().isEmpty())
    <p>Nothing has been derived from it.</p>
  @else
    <dl>
      <dt>Format</dt><dd>${about.path("format").asText()}@for(var id : about.path("pronom")), ${id.asText()}@endfor, ${HumanFormat.size(about.path("size").asLong())}</dd>
      @if(about.has("width"))<dt>Pixels</dt><dd>${about.path("width").asInt()} by ${about.path("height").asInt()}</dd>@endif
      @if(about.has("language"))<dt>Language</dt><dd>${about.path("language").asText()}</dd>@endif
      @for(DerivedRecord derived : page.derived())
        <dt>${derived.isConversion() ? "Conversion" : "Metadata"}</dt>
        <dd>
          <a href="${DerivedRecordReader.path(derived)}${blocked ? "?blocked=true" : ""}">${derived.contentType()}</a>@if(derived.isConversion()), by ${derived.rule()} version ${derived.ruleVersion()}@endif@if(derived.page() != null), page ${derived.page()}@endif
          @if(derived.contentType().equals("image/png"))<br><img class="preview" src="${DerivedRecordReader.path(derived)}${blocked ? "?blocked=true" : ""}" alt="The converted picture" loading="lazy">@endif
        </dd>
      @endfor
      @for(var failure : about.path("failures"))<dt>Not converted</dt><dd>${failure.at("/by/rule").asText()}: ${failure.path("cause").asText()}</dd>@endfor
    </dl>
  @endif
  @template.part.annotations(page.annotations())
  @if(Visitor.current().may(Rights.CURATE, record.collection()) && !blocked && record.url().length() <= TemplateFormat.LONGEST_LINKED_URL)
    !{String url = new Memento(record, 1).url();}
    <h2>Curate</h2>
    @if(page.isNearest())
      @template.part.annotate(record.collection(), "this capture", Map.of("url", url, "at", record.capture().timestamp()))
    @endif
    <p><a href="${TemplateFormat.newBlock(record.collection(), url, record.capture().timestamp())}">Block this capture</a></p>
  @endif

  @if(page.crawl() != null)
    !{var crawl = page.crawl();}
    <h2>How it was crawled</h2>
    <dl>
      <dt>IP address</dt><dd>${crawl.ipAddress() == null ? "Not recorded" : crawl.ipAddress()}</dd>
      <dt>Request</dt><dd>@if(crawl.request() == null)Not recorded@else<pre>${crawl.request()}</pre>@endif</dd>
      @if(crawl.http() != null)<dt>Response</dt><dd><pre>${crawl.http()}</pre></dd>@endif
      <dt>Crawl</dt><dd>@if(crawl.warcinfo() == null)Its file has no warcinfo for it@else<pre>${crawl.warcinfo()}</pre>@endif</dd>
      <dt>WARC header</dt><dd><pre>${crawl.header()}</pre></dd>
    </dl>
  @endif
  @template.part.events(page.events())
`)

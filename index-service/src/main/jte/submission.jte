@import java.util.List
@import java.util.Locale
@import org.warcline.archive.annotation.Annotation
@import org.warcline.archive.provenance.RecordedEvent
@import org.warcline.archive.receipt.Receipt
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.api.text.HumanFormat
@import org.warcline.platform.rights.Rights
@import org.warcline.warc.finding.Finding
@param String collection
@param Receipt receipt
@param List<Finding> findings
@param List<RecordedEvent> events
@param List<Annotation> annotations
!{var accepted = receipt.accepted();}
@template.layout(title = accepted.name(), collection = collection, body = @`
  <h1>${accepted.name()}</h1>
  <dl>
    <dt>State</dt><dd>${receipt.state()}</dd>
    @if(receipt.supersededBy() != null)
      <dt>Superseded</dt><dd><a href="${TemplateFormat.submission(collection, receipt.supersededBy())}">Another submission</a> holds all its records, and is listed in its place</dd>
    @endif
    <dt>Accepted</dt><dd>${TemplateFormat.time(accepted.at())} UTC</dd>
    <dt>SHA-256</dt><dd><code>${accepted.id()}</code></dd>
    @if(!receipt.suppliedChecksums().isEmpty())<dt>Came with</dt><dd><code>${String.join(", ", receipt.suppliedChecksums())}</code></dd>@endif
    @if(!receipt.aliases().isEmpty())<dt>Also sent as</dt><dd>${String.join(", ", receipt.aliases())}</dd>@endif
    <dt>Received</dt><dd>${HumanFormat.size(accepted.size())} of ${accepted.framing().format()}, with ${HumanFormat.count(accepted.framing().records(), "record")}</dd>
    @if(receipt.archived() != null)
      !{var copy = receipt.archived();}
      <dt>Stored</dt>
      <dd>@if(Visitor.current().browses(collection))<a href="/files/${collection}/${copy.file().name()}">${copy.file().name()}</a>@else${copy.file().name()}@endif, ${HumanFormat.size(copy.file().size())}, with ${HumanFormat.count(copy.duplicates(), "revisit")} of ours</dd>
    @endif
    @if(receipt.derived() != null)
      <dt>Derived</dt><dd>${HumanFormat.count(receipt.derived().conversions(), "conversion")} and ${HumanFormat.count(receipt.derived().metadata(), "metadata record")}</dd>
    @endif
    <dt>Restore</dt>
    @if(receipt.released() != null && receipt.released().hasLostRecords())
      <dd>No longer possible: ${HumanFormat.count(receipt.released().erased(), "record")} erased</dd>
    @elseif(!Visitor.current().may(Rights.READ_LOG, collection))
      <dd>A curator can restore it</dd>
    @else
      <dd><a href="/api/collections/${collection}/restore/${accepted.id()}" download="${accepted.name()}">${receipt.released() == null || receipt.isExact() ? "The file as it was submitted" : "A file with the same content, but not the same checksum"}</a></dd>
    @endif
    @if(Visitor.current().browses(collection))<dt>Cite</dt><dd><a href="/id/${collection}/${accepted.id()}">Its landing page</a></dd>@endif
  </dl>

  <h2>Findings</h2>
  @if(findings.isEmpty())
    <p>None.</p>
  @else
    <table>
      <thead><tr><th>Severity</th><th>Place</th><th>Cause and remedy</th></tr></thead>
      <tbody>
      @for(Finding finding : findings)
        !{var severity = finding.severity().name().toLowerCase(Locale.ROOT);}
        <tr><td class="whole ${severity}">${severity}</td><td>${finding.at().toString()}</td><td>${finding.cause()}<br><small class="quiet">${finding.remedy()}</small></td></tr>
      @endfor
      </tbody>
    </table>
    @if(accepted.findings().total() > accepted.findings().listed().size())
      <p class="quiet">These are the first of each kind. The receipt's <code>findings.jsonl.gz</code> has all ${HumanFormat.number(accepted.findings().total())}.</p>
    @endif
  @endif

  @if(receipt.derived() != null && !receipt.derived().failed().isEmpty())
    <h2>Not converted</h2>
    <table>
      <thead><tr><th>URL</th><th>Rule</th><th>Cause</th></tr></thead>
      <tbody>
      @for(var failed : receipt.derived().failed())
        <tr><td>@if(failed.url() == null)At offset ${failed.offset()}@elseif(!Visitor.current().browses(collection))${failed.url()}@else<a href="${TemplateFormat.timelineOf(collection, failed.url())}">${failed.url()}</a>@endif</td><td class="whole">${failed.rule()}</td><td>${failed.cause()}</td></tr>
      @endfor
      </tbody>
    </table>
  @endif
  @template.part.annotations(annotations)
  @template.part.events(events)
`)

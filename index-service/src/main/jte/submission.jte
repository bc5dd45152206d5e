@import java.util.Locale
@import java.util.Map
@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.operator.SubmissionPage
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.platform.rights.Rights
@import org.warcline.warc.finding.Finding
@param SubmissionPage page
!{String collection = page.collection();}
!{var receipt = page.receipt();}
!{var accepted = receipt.accepted();}
!{boolean hasLostFile = page.concerns().stream().anyMatch(item -> item.isOfStoredFile());}
@template.layout(title = accepted.name(), collection = collection, body = @`
  <h1>${accepted.name()}</h1>
  <div id="live" data-live="${page.isChanging() ? "true" : null}">
  @if(!page.concerns().isEmpty())
    <article id="attention" class="bad">@template.part.concerns(collection = collection, items = page.concerns(), linked = false)</article>
  @endif
  @if(accepted.findings().damage() > 0)
    <article class="bad"><strong>Accepted, but damaged.</strong> Its sound records are kept, and so is the file as it came. <a href="#findings">The findings</a> say where the damage is.</article>
  @endif
  <dl>
    <dt>State</dt><dd id="state">${receipt.state()}@if(hasLostFile)<span class="damage">, but a stored file is damaged or missing</span>@endif</dd>
    @if(receipt.supersededBy() != null)
      <dt>Superseded</dt><dd><a href="${TemplateFormat.submission(collection, receipt.supersededBy())}">Another submission</a> holds all its records, and is listed in its place</dd>
    @endif
    <dt>Accepted</dt><dd>${TemplateFormat.time(accepted.at())} UTC</dd>
    <dt>SHA-256</dt><dd><code>${accepted.id()}</code></dd>
    @if(!receipt.suppliedChecksums().isEmpty())<dt>Came with</dt><dd><code>${String.join(", ", receipt.suppliedChecksums())}</code></dd>@endif
    @if(!receipt.aliases().isEmpty())<dt>Also sent as</dt><dd>${String.join(", ", receipt.aliases())}</dd>@endif
    <dt>Received</dt><dd>${HumanFormat.size(accepted.size())} of ${accepted.framing().fileFormat()}, with ${HumanFormat.count(accepted.framing().records(), "record")}</dd>
    @if(receipt.archived() != null)
      !{var copy = receipt.archived();}
      @if(page.adoptedFrom() != null)<dt>Adopted</dt><dd>It stays at ${page.adoptedFrom()}${accepted.adoption().lent() ? ", and lends its records to later crawls" : ""}</dd>@endif
      <dt>${page.adoptedFrom() == null ? "Stored" : "Served as"}</dt>
      <dd>@if(Visitor.current().browses(collection) && accepted.attachedTo() == null)<a href="/files/${collection}/${copy.file().name()}">${copy.file().name()}</a>@else${copy.file().name()}@endif, ${HumanFormat.size(copy.file().size())}@if(copy.duplicates() > 0), with ${HumanFormat.count(copy.duplicates(), "duplicate")} stored as ${copy.duplicates() == 1 ? "a revisit" : "revisits"}@endif</dd>
    @endif
    @if(receipt.derived() != null)
      <dt>Derived</dt><dd>${HumanFormat.count(receipt.derived().conversions(), "conversion")} and ${HumanFormat.count(receipt.derived().metadata(), "metadata record")}@if(receipt.derived().failures() > 0), and <a class="damage" href="#not-converted">${HumanFormat.count(receipt.derived().failures(), "failure")}</a>@endif</dd>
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

  <h2 id="findings">Findings</h2>
  @if(page.findings().isEmpty())
    <p>None${page.isChanging() ? " so far" : ""}.</p>
  @else
    <table class="stack">
      <thead><tr><th>Severity</th><th>Place</th><th>Cause and remedy</th></tr></thead>
      <tbody>
      @for(Finding finding : page.findings())
        !{var severity = finding.severity().name().toLowerCase(Locale.ROOT);}
        <tr><td class="whole ${severity}">${severity}</td><td>${finding.at().toString()}</td><td class="line"><span class="cause">${finding.cause()}</span><small class="quiet">${finding.remedy()}</small></td></tr>
      @endfor
      </tbody>
    </table>
    @if(page.unlistedFindings() > 0)
      <p class="quiet">These are the first of each kind, and there ${page.unlistedFindings() == 1 ? "is" : "are"} ${HumanFormat.number(page.unlistedFindings())} more.</p>
    @endif
  @endif

  @if(!page.failures().isEmpty())
    <h2 id="not-converted">Not converted</h2>
    <table class="stack">
      <thead><tr><th>Capture</th><th>Rule</th><th>Cause</th></tr></thead>
      <tbody>
      @for(SubmissionPage.FailedConversion one : page.failures())
        !{var failed = one.failure();}
        <tr>
          <td class="line">@if(one.path() != null)<a href="${one.path()}">${TemplateFormat.brief(failed.url())}</a>@elseif(failed.url() != null)${TemplateFormat.brief(failed.url())}@else<span>At offset ${failed.offset()}</span>@endif</td>
          <td class="whole">${failed.rule()}</td>
          <td>${failed.cause()}</td>
        </tr>
      @endfor
      </tbody>
    </table>
    @if(receipt.derived().failures() > page.failures().size())<p class="quiet">These are the first ${page.failures().size()}.</p>@endif
  @endif
  @template.part.attachments(page.attachments())
  @template.part.annotations(page.annotations())
  @template.part.events(page.events())
  </div>
  @if(Visitor.current().may(Rights.CURATE, collection))
    @template.part.annotate(collection, "this submission", Map.of("submission", accepted.id()))
  @endif
  @if(Visitor.current().may(Rights.ADMINISTER, collection))
    <p><a href="${TemplateFormat.collection(collection)}/withdraw?submission=${accepted.id()}">Withdraw this submission, or move it</a></p>
  @endif
`)

@import java.util.List
@import java.util.Objects
@import org.warcline.archive.receipt.FormatCount
@import org.warcline.index.catalog.store.SubmissionEntry
@import org.warcline.index.console.operator.CollectionOverview
@import org.warcline.index.console.operator.GrowthChart
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.index.console.operator.ServiceProgress
@import org.warcline.api.collection.CollectionInfo
@import org.warcline.api.text.HumanFormat
@param CollectionInfo listed
@param CollectionOverview overview
@param GrowthChart growth
@param List<ServiceProgress> stages
@param List<SubmissionEntry> shown
@param int page
@param int pages
!{var status = overview.status();}
!{var totals = status.totals();}
!{var title = Objects.requireNonNullElse(listed.settings().title(), listed.name());}
@template.layout(title = title, collection = listed.name(), body = @`
  <h1>${title}</h1>
  @if(listed.settings().licence() != null)<p class="quiet">Licence: ${listed.settings().licence()}</p>@endif
  <div id="live" hx-get="?page=${page}" hx-trigger="every 2s" hx-select="#live" hx-swap="outerHTML">
    @template.part.problems(overview)
    <div class="grid cards">
      <article><strong class="figure">${HumanFormat.number(totals.captures())}</strong> ${totals.captures() == 1 ? "capture" : "captures"} in ${HumanFormat.count(totals.records(), "record")}</article>
      <article><strong class="figure">${HumanFormat.size(overview.usage().total())}</strong> on disk, for ${HumanFormat.size(totals.received())} received</article>
      @if(status.mirror())
        <article><strong class="figure">Mirror</strong> its source counts the conversions</article>
      @else
        <article><strong class="figure">${HumanFormat.number(totals.conversions())}</strong> converted, and ${HumanFormat.count(totals.failedConversions(), "failure")}</article>
      @endif
      <article><strong class="figure">${HumanFormat.number(totals.damage())}</strong> damaged, and ${HumanFormat.count(totals.warnings(), "warning")}</article>
    </div>
    @template.part.stages(stages)

    <h2>Received and stored</h2>
    <p>On disk are ${HumanFormat.parts(overview.usage())}. The records are ${HumanFormat.size(totals.saved())} smaller for ${HumanFormat.count(totals.duplicates(), "revisit")}. Recipes take ${HumanFormat.size(totals.recipeBytes())} of the bookkeeping.</p>
    <div class="spread">
      <span><svg class="key received"><rect width="100%" height="100%"></rect></svg> ${HumanFormat.size(totals.received())} received
        &emsp;<svg class="key stored"><rect width="100%" height="100%"></rect></svg> ${HumanFormat.size(totals.stored())} of records</span>
      <small class="quiet">${HumanFormat.size(growth.top())}</small>
    </div>
    <svg class="chart" viewBox="0 0 ${GrowthChart.WIDTH} ${GrowthChart.HEIGHT}" preserveAspectRatio="none" role="img" aria-label="Bytes received and bytes of records stored, added up over the submissions">
      <polygon class="received" points="${growth.received()}"></polygon>
      <polygon class="stored" points="${growth.stored()}"></polygon>
    </svg>
    <small class="spread quiet"><span>${TemplateFormat.time(growth.first())}</span><span>${growth.step()}</span><span>${TemplateFormat.time(growth.last())}</span></small>

    <h2>Formats</h2>
    @if(status.formats().isEmpty())
      <p>Nothing has been derived yet.</p>
    @else
      <table>
        <thead>
        <tr><th>Format</th><th>PRONOM</th><th class="number">Payloads</th><th class="number">Size</th><th class="number">Converted</th><th class="number">Failed</th><th class="number">No rule</th><th class="number">Fragments</th></tr>
        </thead>
        <tbody>
        @for(FormatCount count : status.formats().stream().limit(12).toList())
          <tr>
            <td>${count.format()}</td>
            <td>${count.pronom()}</td>
            <td class="number">${HumanFormat.number(count.count())}</td>
            <td class="number">${HumanFormat.size(count.bytes())}</td>
            <td class="number">${HumanFormat.number(count.converted())}</td>
            <td class="number">${HumanFormat.number(count.failed())}</td>
            <td class="number">${HumanFormat.number(count.noRule())}</td>
            <td class="number">${HumanFormat.number(count.fragments())}</td>
          </tr>
        @endfor
        </tbody>
      </table>
      @if(status.formats().size() > 12)<p class="quiet"><code>warcline status --all</code> lists the ${HumanFormat.count(status.formats().size() - 12, "rarer format")} too.</p>@endif
    @endif

    <h2>Submissions</h2>
    <table>
      <thead><tr><th>Name</th><th>Accepted (UTC)</th><th>State</th><th class="number">Size</th><th class="number">Records</th><th>Findings</th></tr></thead>
      <tbody>
      @for(SubmissionEntry submission : shown)
        <tr>
          <td><a href="${TemplateFormat.submission(listed.name(), submission.id())}">${submission.name()}</a></td>
          <td class="whole">${TemplateFormat.time(submission.at())}</td>
          <td class="whole">${submission.state()}</td>
          <td class="number">${HumanFormat.size(submission.totals().received())}</td>
          <td class="number">${HumanFormat.number(submission.totals().records())}</td>
          <td class="${submission.totals().damage() > 0 ? "damage" : null}">${submission.findings().isEmpty() ? "none" : String.join(", ", submission.findings())}</td>
        </tr>
      @endfor
      </tbody>
    </table>
    @if(pages > 1)
      <p class="spread">
        <span>@if(page > 1)<a href="?page=${page - 1}">Newer</a>@endif</span>
        <span class="quiet">Page ${page} of ${pages}</span>
        <span>@if(page < pages)<a href="?page=${page + 1}">Older</a>@endif</span>
      </p>
    @endif
  </div>
  @if(Visitor.current().submitsTo(listed.name()))
    @template.part.upload(listed.name())
  @endif
  @template.part.export(listed.name())
`)

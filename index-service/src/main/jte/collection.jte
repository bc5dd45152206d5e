@import java.util.Objects
@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.operator.CollectionPage
@import org.warcline.index.console.operator.SubmissionFilter
@import org.warcline.index.console.page.Visitor
@import org.warcline.platform.rights.Rights
@param CollectionPage page
!{var listed = page.listed();}
!{var status = page.overview().status();}
!{var totals = status.totals();}
!{var title = Objects.requireNonNullElse(listed.settings().title(), listed.name());}
@template.layout(title = title, collection = listed.name(), body = @`
  <h1>${title}</h1>
  <p class="quiet">${listed.settings().open() ? "Public" : "Private"}.@if(listed.settings().licence() != null) Licence: ${listed.settings().licence()}@endif</p>
  <div id="live" data-live>
    @template.part.problems(page.overview())
    @template.part.attention(page.concerns())
    <div class="cards">
      <article><strong class="figure">${HumanFormat.number(totals.captures())}</strong> ${totals.captures() == 1 ? "capture" : "captures"} in ${HumanFormat.count(totals.records(), "record")}</article>
      <article><strong class="figure">${HumanFormat.size(page.overview().usage().total())}</strong> on disk, for ${HumanFormat.size(totals.received())} received</article>
      @if(status.mirror())
        <article><strong class="figure">Mirror</strong> its source counts the conversions</article>
      @else
        <article>
          <strong class="figure">${HumanFormat.number(totals.conversions())}</strong> converted, and
          @if(totals.failedConversions() == 0)
            no failures
          @else
            <a id="failures" href="?state=${SubmissionFilter.UNCONVERTED}#submissions">${HumanFormat.count(totals.failedConversions(), "failure")}</a>
          @endif
        </article>
      @endif
      <article id="damage">
        <strong class="figure ${page.damaged() > 0 ? "damage" : ""}">${HumanFormat.number(page.damaged())}</strong> damaged, and @if(page.warnings() == 0)0 warnings@else<a href="#submissions">${HumanFormat.count(page.warnings(), "warning")}</a>@endif
        @if(totals.submissions() > CollectionPage.CHECKED)<br><small class="quiet">Missing originals count for the latest ${CollectionPage.CHECKED} files.</small>@endif
      </article>
    </div>
    @template.part.stages(page.stages())
  </div>
  @template.part.submissions(page)
  @if(Visitor.current().may(Rights.SUBMIT, listed.name()) && !status.mirror())
    @template.part.upload(listed.name())
  @endif
  <div id="live-figures" data-live>
    @template.part.growth(page.overview(), page.growth())
    @template.part.formats(status.formats())
  </div>
`)

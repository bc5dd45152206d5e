@import com.google.common.net.UrlEscapers
@import org.warcline.api.report.Report
@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.page.FieldError
@import org.warcline.index.report.MonthChart
@param String collection
@param String from
@param String to
@param Report report = null
@param FieldError error = null
!{var escaper = UrlEscapers.urlFormParameterEscaper();}
@template.layout(title = "Report", collection = collection, body = @`
  <h1>Report</h1>
  <form>
    <div class="fields">
      @template.part.field(label = "From", name = "from", value = from, example = "e.g. 2024", error = error)
      @template.part.field(label = "To", name = "to", value = to, example = "e.g. 2024-03", error = error)
    </div>
    <button class="secondary">Show these months</button>
  </form>
  @if(report != null && report.months().isEmpty())
    <p>Nothing happened in these months.</p>
  @elseif(report != null)
    @if(report.unreadable() > 0)<article class="bad">The figures leave out ${HumanFormat.count(report.unreadable(), "damaged receipt")}.</article>@endif
    @if(report.lacksFixity())<article class="bad">The figures leave out the fixity checks, because their tally is damaged.</article>@endif
    <div class="grid">
      @template.part.bars("Captures", MonthChart.of(report.months(), month -> month.totals().captures()), HumanFormat::number)
      @template.part.bars("Received", MonthChart.of(report.months(), month -> month.totals().received()), HumanFormat::size)
      @template.part.bars("On disk", MonthChart.of(report.months(), Report.Figures::onDisk), HumanFormat::size)
    </div>
    <table id="months">
      <thead>
      <tr><th>Month</th><th class="number wide">Files</th><th class="number">Captures</th><th class="number">Received</th><th class="number">On disk</th><th class="number wide">Saved</th><th class="number wide">Damage</th><th class="number wide">Conversions</th><th class="number wide">Takedowns</th><th class="number wide">Fixity passed</th></tr>
      </thead>
      <tbody>
      @for(var month : report.months())@template.part.figures(month.month(), month.figures())@endfor
      </tbody>
      <tfoot>@template.part.figures("Total", report.total())</tfoot>
    </table>
    <p><a href="/api/collections/${collection}/report?csv=true&amp;from=${escaper.escape(from)}&amp;to=${escaper.escape(to)}">Download all figures as CSV</a>. A file counts in the month in which it arrived, whenever it was crawled.</p>
    @template.part.formats(report.total().formats(), "/console/" + collection)
  @endif
`)

@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.operator.CollectionPage
@import org.warcline.index.console.operator.SubmissionFilter
@import org.warcline.index.console.operator.SubmissionRow
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.platform.http.SubmissionQuery
@param CollectionPage page
!{SubmissionFilter filter = page.filter();}
<h2 id="submissions">Submissions</h2>
<form id="filter" class="fields" action="#submissions">
  @template.part.field(label = "Name, or a part of it", name = "name", value = filter.name())
  <label>State
    <select name="state">
      <option value="">Any</option>
      @for(String state : SubmissionQuery.STATES)<option selected="${state.equals(filter.state())}">${state}</option>@endfor
      <option value="${SubmissionFilter.UNCONVERTED}" selected="${SubmissionFilter.UNCONVERTED.equals(filter.state())}">with a failed conversion</option>
    </select>
  </label>
  <button class="secondary">Filter</button>
</form>
<div id="live-submissions" data-live>
  @if(page.rows().isEmpty())
    <p>${filter.isSet() || filter.page() > 1 ? "No submission matches." : "There is none yet."}</p>
  @else
    <table class="stack">
      <thead><tr><th>Name</th><th>Accepted (UTC)</th><th>State</th><th class="number">Size</th><th class="number wide">Records</th><th>Findings</th></tr></thead>
      <tbody>
      @for(SubmissionRow row : page.rows())
        !{String path = TemplateFormat.submission(page.listed().name(), row.entry().id());}
        <tr>
          <td class="line"><a href="${path}">${row.entry().name()}</a></td>
          <td class="whole">${TemplateFormat.time(row.entry().at())}</td>
          <td class="whole">${row.entry().state()}</td>
          <td class="number">${HumanFormat.size(row.entry().totals().received())}</td>
          <td class="number wide">${HumanFormat.number(row.entry().totals().records())}</td>
          <td class="remarks">
            @if(row.remarks().isEmpty())<span class="wide">none</span>@endif
            @for(SubmissionRow.Remark remark : row.remarks())<a class="${remark.isFault() ? "damage" : "secondary"}" href="${path}#${remark.section()}">${remark.text()}</a> @endfor
          </td>
        </tr>
      @endfor
      </tbody>
    </table>
  @endif
  @if(!filter.name().isEmpty() && page.overview().summary().totals().submissions() > SubmissionFilter.MOST_LOOKED_AT)
    <p class="quiet">A part of a name is looked for among the latest ${HumanFormat.number(SubmissionFilter.MOST_LOOKED_AT)} submissions. A whole name finds any.</p>
  @endif
  @if(filter.page() > 1 || page.hasNextPage())
    @template.part.pager(
        previous = filter.page() > 1 ? filter.queryOfPage(filter.page() - 1) : null,
        next = page.hasNextPage() ? filter.queryOfPage(filter.page() + 1) : null,
        place = page.place())
  @endif
</div>

@import java.util.List
@import org.warcline.index.console.operator.ConcernList
@import org.warcline.index.console.page.TemplateFormat
@param String collection
@param List<ConcernList.Item> items
@param boolean linked = true
@for(ConcernList.Item item : items)
  <p>
    <strong>${item.heading()}:</strong>
    @if(linked && item.submission() != null)
      <a href="${TemplateFormat.submission(collection, item.submission())}${item.concern().kind().equals("unconverted") ? "#not-converted" : ""}">${item.concern().subject()}</a>
    @else
      <span>${item.concern().subject()}</span>
    @endif
    <small class="quiet whole">${TemplateFormat.time(item.concern().at())} UTC</small>
    <span class="cause">${item.concern().cause()}</span>
  </p>
@endfor

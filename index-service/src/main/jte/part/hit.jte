@import java.util.Map
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.index.console.reader.SearchForm
@import org.warcline.index.search.SearchService
@param SearchService.Hit hit
@param Map<String, String> viewPaths
<article class="hit">
  @if(hit.captures().isEmpty())
    <a href="${Visitor.current().pageOf(hit.collection(), hit.annotates().submission())}">
      <strong>${hit.title() != null ? TemplateFormat.brief(hit.title()) : hit.annotates().submission() == null ? "The collection" : "A submission"}</strong></a>
  @else
    !{var first = hit.captures().get(0);}
    !{String firstPage = TemplateFormat.capture(hit.collection(), first.submission(), first.ordinal());}
    <a href="${viewPaths.getOrDefault(firstPage, firstPage)}"><strong>${TemplateFormat.brief(hit.title() != null ? hit.title() : first.url())}</strong></a>
  @endif
  <small class="quiet">${hit.format() == null ? "annotation" : hit.format()} in ${hit.collection()}@if(hit.partial()), partial: the crawler cut it short@endif</small>
  <div dir="auto">@for(var part : hit.snippet().parts())@if(part.match())<mark>${part.text()}</mark>@else<span>${part.text()}</span>@endif@endfor</div>
  @for(var capture : hit.captures().stream().limit(SearchForm.CAPTURES_SHOWN).toList())
    !{String page = TemplateFormat.capture(hit.collection(), capture.submission(), capture.ordinal());}
    <small>
      <a class="secondary" href="${viewPaths.getOrDefault(page, page)}">${TemplateFormat.time(capture.timestamp())}</a>
      <span class="quiet">${TemplateFormat.brief(capture.url())}</span> <a class="secondary details" href="${page}">Details</a>
    </small><br>
  @endfor
  @if(hit.captures().size() > SearchForm.CAPTURES_SHOWN)
    <small><a class="secondary" href="/cdx/${hit.collection()}?digest=${hit.sha256()}">${hit.moreCaptures() ? "Over " : "All "}${hit.captures().size()} captures, as index lines</a></small>
  @endif
</article>

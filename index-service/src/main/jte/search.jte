@import java.util.List
@import org.warcline.index.console.reader.SearchForm
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.index.search.SearchService
@import org.warcline.api.text.HumanFormat
@param SearchForm form
@param List<String> collections
@param SearchService.Results results = null
@param String problem = null
@template.layout(title = "Search", searchBox = false, body = @`
  <h1>Search</h1>
  <form id="search">
    <fieldset role="group">
      <input name="q" value="${form.value("q")}" placeholder="Words, &quot;a phrase&quot;, -without" aria-label="Words">
      <button type="submit">Search</button>
    </fieldset>
    <div class="grid">
      <select name="collection" aria-label="Collection">
        <option value="">All collections</option>
        @for(String name : collections)<option selected="${name.equals(form.value("collection"))}">${name}</option>@endfor
      </select>
      <input name="host" value="${form.value("host")}" placeholder="Host" aria-label="Host">
      <input name="type" value="${form.value("type")}" placeholder="Type: text/*" aria-label="Media type">
      <input name="language" value="${form.value("language")}" placeholder="Language: fr" aria-label="Language">
      <input name="from" value="${form.value("from")}" placeholder="From: 2024" aria-label="From">
      <input name="to" value="${form.value("to")}" placeholder="To: 2024-03" aria-label="To">
    </div>
  </form>
  @if(problem != null)
    <article class="bad">${problem}</article>
  @elseif(results != null)
    <p class="quiet">
      ${HumanFormat.count(results.total(), "result")}. Captures with the same content count as one.
    </p>
    @if(results.counts() != null && results.total() > 0)
      <div class="grid" id="counts">
        @for(var counted : SearchForm.byHeading(results.counts()).entrySet())
          <p><small>
            <strong>${counted.getKey()}</strong><br>
            @for(var one : counted.getValue())<a class="secondary" href="${form.pathWith(counted.getKey(), one.value())}">${TemplateFormat.brief(one.value())}</a> <span class="quiet">${HumanFormat.number(one.count())}</span><br>@endfor
          </small></p>
        @endfor
      </div>
    @endif
    @if(results.incomplete() != null)
      @for(String lack : results.incomplete())<article class="bad">${lack}</article>@endfor
    @endif
    @for(SearchService.Hit hit : results.hits())
      !{var first = hit.captures().isEmpty() ? null : hit.captures().get(0);}
      <article class="hit">
        @if(first != null)
          <a href="${TemplateFormat.capture(hit.collection(), first.submission(), first.ordinal())}"><strong>${TemplateFormat.brief(hit.title() != null ? hit.title() : first.url())}</strong></a>
        @else
          <a href="${Visitor.current().pageOf(hit.collection(), hit.annotates().submission())}">
            <strong>${hit.title() != null ? TemplateFormat.brief(hit.title()) : hit.annotates().submission() == null ? "The collection" : "A submission"}</strong></a>
        @endif
        <small class="quiet">${hit.format() == null ? "annotation" : hit.format()} in ${hit.collection()}@if(hit.partial()), partial: the crawler cut it short@endif</small>
        <div>@for(var part : hit.snippet().parts())@if(part.match())<mark>${part.text()}</mark>@else<span>${part.text()}</span>@endif@endfor</div>
        @for(var capture : hit.captures().stream().limit(3).toList())
          <small><a class="secondary" href="${TemplateFormat.capture(hit.collection(), capture.submission(), capture.ordinal())}">${TemplateFormat.time(capture.timestamp())}</a> <span class="quiet">${TemplateFormat.brief(capture.url())}</span></small><br>
        @endfor
        @if(hit.captures().size() > 3)
          <small><a class="secondary" href="/cdx/${hit.collection()}?digest=${hit.sha256()}">${hit.moreCaptures() ? "Over " : "All "}${hit.captures().size()} captures, as index lines</a></small>
        @endif
      </article>
    @endfor
    @if(results.next() != null)<p><a href="${form.pathAt(results.next())}">More results</a></p>@endif
  @endif
`)

@import java.util.List
@import java.util.Map
@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.page.FieldError
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.reader.SearchForm
@import org.warcline.index.search.SearchService
@param SearchForm form
@param List<String> collections
@param SearchService.Results results = null
@param Map<String, String> viewPaths = null
@param String problem = null
@param FieldError error = null
@template.layout(title = "Search", searchBox = false, body = @`
  <h1>Search</h1>
  <form id="search">
    <div class="fields first-wide">
      @template.part.field(label = "Words", name = "q", value = form.value("q"), example = "e.g. word \"a phrase\" -without", error = error)
      <button>Search</button>
    </div>
    <div class="fields">
      <label>Collection
        <select name="collection">
          <option value="">All</option>
          @for(String name : collections)<option selected="${name.equals(form.value("collection"))}">${name}</option>@endfor
        </select>
      </label>
      @template.part.field(label = "Host", name = "host", value = form.value("host"), example = "e.g. example.org", error = error)
      @template.part.field(label = "Format", name = "type", value = form.value("type"), example = "e.g. text/*", error = error)
      @template.part.field(label = "Language", name = "language", value = form.value("language"), example = "e.g. fr", error = error)
      @template.part.field(label = "From", name = "from", value = form.value("from"), example = "e.g. 2024", error = error)
      @template.part.field(label = "To", name = "to", value = form.value("to"), example = "e.g. 2024-03", error = error)
    </div>
  </form>
  @if(problem != null)
    <article class="bad">${problem}</article>
  @elseif(results != null)
    <p>
      ${HumanFormat.count(results.total(), "result")}. <span class="quiet">Captures with the same content count as one.</span>
      @if(form.pathWithoutFilters() != null)<a href="${form.pathWithoutFilters()}">Remove the filters</a>@endif
    </p>
    @if(results.incomplete() != null)
      @for(String lack : results.incomplete())<article class="bad">${lack}</article>@endfor
    @endif
    <div class="results">
      <div>
        @for(SearchService.Hit hit : results.hits())@template.part.hit(hit, viewPaths)@endfor
        @if(results.total() > results.hits().size())
          !{int offset = form.parameters().offset();}
          @template.part.pager(
              previous = offset == 0 ? null : form.pathAt((int) Math.min(offset, results.total()) - form.parameters().limit()),
              next = results.next() == null ? null : form.pathAt(results.next()),
              place = results.hits().isEmpty() ? "No more results" : "Page " + form.pageNumber() + " of " + HumanFormat.number(form.pages(results.total())))
        @endif
      </div>
      @if(results.counts() != null && results.total() > 0)
        <section id="counts" aria-label="Filters">
          @for(var counted : SearchForm.byHeading(results.counts()).entrySet())
            <h2>${counted.getKey()}</h2>
            @for(var one : counted.getValue())
              <div class="spread"><a href="${form.pathWith(counted.getKey(), one.value())}">${TemplateFormat.brief(one.value())}</a> <span class="quiet whole">${HumanFormat.number(one.count())}</span></div>
            @endfor
          @endfor
        </section>
      @endif
    </div>
  @endif
`)

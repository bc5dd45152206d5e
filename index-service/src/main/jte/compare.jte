@import org.warcline.api.text.HumanFormat
@import org.warcline.index.cdx.capture.Memento
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.reader.ComparisonPage
@import org.warcline.index.console.reader.TextComparison
@param ComparisonPage page
!{String collection = page.second().record().collection();}
@template.layout(title = "Changes", collection = collection, body = @`
  <h1>Changes to the text</h1>
  <p class="url"><a href="${TemplateFormat.timelineOf(collection, page.second().url())}">${TemplateFormat.brief(page.second().url())}</a></p>
  <form class="fields all-wide">
    <input type="hidden" name="url" value="${page.second().url()}">
    <label>From the capture of
      <select name="first">
        @for(Memento choice : page.choices())<option value="${choice.stamp()}" selected="${choice.equals(page.first())}">${TemplateFormat.time(choice)}</option>@endfor
      </select>
    </label>
    <label>To the capture of
      <select name="second">
        @for(Memento choice : page.choices())<option value="${choice.stamp()}" selected="${choice.equals(page.second())}">${TemplateFormat.time(choice)}</option>@endfor
      </select>
    </label>
    <button>Compare</button>
  </form>
  @for(String note : page.notes())<article class="warn">${note}</article>@endfor
  @if(page.comparison() != null)
    <p>
      Text that only <a href="${page.first().viewPath(false)}">the first capture</a> has is <del>struck out</del>.
      Text that only <a href="${page.second().viewPath(false)}">the second</a> has is <ins>underlined</ins>.
    </p>
    <article id="changes">
      @if(page.comparison().passages().isEmpty())The two texts are the same.@endif
      @for(TextComparison.Passage passage : page.comparison().passages())
        @if(passage.omitted() > 0)
          <p class="quiet">… ${HumanFormat.count(passage.omitted(), "unchanged line")} …</p>
        @else
          <p dir="auto">@for(var piece : passage.pieces())@if(piece.change() == TextComparison.Change.REMOVED)<del>${piece.text()}</del>@elseif(piece.change() == TextComparison.Change.ADDED)<ins>${piece.text()}</ins>@else<span>${piece.text()}</span>@endif@endfor</p>
        @endif
      @endfor
    </article>
  @endif
`)

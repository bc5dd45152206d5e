@import gg.jte.Content
@import java.util.List
@import org.warcline.api.link.Link
@import org.warcline.index.console.page.Visitor
@param String title
@param String collection = null
@param boolean searchBox = true
@param List<Link> links = java.util.List.of()
@param Content body
!{Visitor visitor = Visitor.current();}
!{boolean browses = collection != null && visitor.browses(collection);}
<!DOCTYPE html>
<html lang="en">
@template.part.head(title, links)
<body>
<header>
  <a class="skip" href="#main">Skip to the content</a>
  <div class="container bar top">
    <a href="/"><strong>Warcline</strong></a>
    @if(visitor.readsApiPage())<a href="/api-docs">API</a>@endif
    <span class="gap"></span>
    @if(searchBox && (collection == null ? visitor.searches() : browses))
      <form id="quick-search" action="/search">
        @if(collection != null)<input type="hidden" name="collection" value="${collection}">@endif
        <input type="search" name="q" placeholder="Search the text" aria-label="Search the text">
      </form>
    @endif
    @template.part.visitor()
  </div>
  @if(browses)@template.part.sections(collection)@endif
</header>
<main id="main" class="container">
  <article id="connection" class="bad" role="alert" hidden></article>
  <article id="outcome" class="good" role="status" hidden></article>
  ${body}
</main>
<script src="/assets/live.js" type="module"></script>
<script src="/assets/forms.js" type="module"></script>
</body>
</html>

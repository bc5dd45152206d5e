@import gg.jte.Content
@import java.util.List
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.api.link.Link
@param String title
@param String collection = null
@param boolean searchBox = true
@param List<Link> links = java.util.List.of()
@param Content body
!{Visitor visitor = Visitor.current();}
<!DOCTYPE html>
<html lang="en">
@template.part.head(title, links)
<body>
<header>
  <nav class="container">
    <ul>
      <li><a href="/"><strong>Warcline</strong></a></li>
      @if(collection != null && visitor.browses(collection))
            <li><a href="${visitor.pageOf(collection)}">${collection}</a></li>
        <li><a href="${TemplateFormat.timeline(collection, "*")}">Captures</a></li>
        <li><a href="/id/${collection}">Cite</a></li>
      @endif
      <li><a href="/api-docs">API</a></li>
    </ul>
    <ul hidden="${!searchBox || (collection != null && !visitor.browses(collection))}">
      <li>
        <form action="/search">
          @if(collection != null)<input type="hidden" name="collection" value="${collection}">@endif
          <input type="search" name="q" placeholder="Search the text" aria-label="Search the text">
        </form>
      </li>
    </ul>
      @template.part.visitor()
  </nav>
</header>
<main class="container">
  ${body}
</main>
<script src="/assets/htmx.js"></script>
</body>
</html>
